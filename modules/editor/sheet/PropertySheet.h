#pragma once

#include "editor/sheet/Editors.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace ww {

class FactList;
struct SheetAction;

/// A row for each property of the selection, all from the schema. Each editor's object name is its property's key.
class PropertySheet final : public QWidget
{
    Q_OBJECT

public:
    explicit PropertySheet(Workspace& workspace, QWidget* parent = nullptr);
    ~PropertySheet() override;

    /// Shows it over the rows. A null one shows nothing.
    void setPicture(const QImage& picture);
    /// Its button is under the rows while one object of its type is selected.
    void addButton(const SheetAction& action);

    [[nodiscard]] QSize sizeHint() const override { return {300, 400}; }

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        const Property* property;
        QLabel* label;
        Editor editor;
        QToolButton* reset;
        QLabel* refusal;
        QWidget* pick; ///< May be null.
    };

    void refresh();
    void showSubject();
    void rebuild(const QList<const Property*>& properties);
    [[nodiscard]] Row makeRow(const Property& property);
    void showHeading();

    Subject m_subject;
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_picture;
    QLabel* m_help;
    QScrollArea* m_scroll;
    FactList* m_facts = nullptr;
    bool m_isRefreshing = false;
    bool m_isStale = false;
    std::vector<Row> m_rows;
    bool m_followsWorld = false; ///< Some of what it shows comes from there.
};

} // namespace ww
