#pragma once

#include "editor/Library.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace ww {

class ModelPreview;

/// What can be put in the world, with a preview. An item is placed by clicking it and then the world, or by dragging.
class LibraryPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit LibraryPanel(const Library& library, QWidget* parent = nullptr);

    /// Marks the item whose tool is in use; none for an empty key.
    void showTool(const QString& itemKey);
    [[nodiscard]] QSize sizeHint() const override { return {240, 330}; }

Q_SIGNALS:
    void chosen(const QString& itemKey);

private:
    void fill();
    void filter();
    void describe(int row);

    const Library& m_library;
    QLineEdit* m_filter;
    QListWidget* m_list;
    ModelPreview* m_preview;
    QLabel* m_help;
    bool m_showsSelection = false;
};

} // namespace ww
