#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QLineEdit;
class QListWidget;

namespace ww {

/// A pop-up list under headings, which typing narrows. It deletes itself when it closes.
class SearchPopup final : public QFrame
{
    Q_OBJECT

public:
    struct Entry {
        QString group;
        QString title;
        QString help;
        QString otherName; ///< It is found by this too.
        std::function<void()> run;
    };

    /// `noMatch` is what it says when nothing is left.
    SearchPopup(QList<Entry> entries, const QString& prompt, QString noMatch, QWidget* parent);

    /// Opens near a point of the screen, and stays on that.
    void popUp(const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    /// Null if there is none.
    [[nodiscard]] const Entry* current() const;
    void choose();

    QList<Entry> m_entries;
    QString m_noMatch;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_help;
};

} // namespace ww
