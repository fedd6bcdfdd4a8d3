#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace ww {

/// One page of the player's menus.
struct Page {
    struct Item {
        enum class Shape { Button, Row, Card, Key };

        QString label;
        std::function<void()> run;
        Shape shape = Shape::Button;
        QString detail;
        QString picture; ///< A URL.
    };

    QString name; ///< For tests.
    QString title;
    QString subtitle;
    QString html;
    QList<Item> items;
    std::function<void()> back; ///< What Escape does.
    bool isWide = false;        ///< It covers the whole window, and not only its side.
    bool asksName = false;
    bool isBusy = false;
    QString tone;  ///< "passed" or "failed" colours the title.
    int first = 0; ///< The item that is marked at first.
};

/// The page that is showing, for PlayerMenu.qml.
class Menu : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player makes it.")
    /// Has the members of Page by their names. Each of its `buttons`, `rows`, `cards` and `keys` has its `number`.
    Q_PROPERTY(QVariantMap page READ pageMap NOTIFY turned)
    Q_PROPERTY(QString entry MEMBER entry NOTIFY entryChanged)
    Q_PROPERTY(double progress MEMBER progress NOTIFY progressChanged)

public:
    QString entry; ///< What has been typed.
    double progress = 0.0;

    void show(Page page);
    [[nodiscard]] const Page& page() const { return m_page; }
    [[nodiscard]] QVariantMap pageMap() const;

    /// These act once the event that has led here is over, unless the page has changed by then.
    Q_INVOKABLE void choose(int number);
    Q_INVOKABLE void back();

Q_SIGNALS:
    void turned();
    void entryChanged();
    void progressChanged();

private:
    void later(const std::function<void()>& run);

    Page m_page;
    int m_turns = 0;
};

} // namespace ww
