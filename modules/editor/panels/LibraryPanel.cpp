#include "editor/panels/LibraryPanel.h"

#include "editor/panels/ModelPreview.h"
#include "editor/view/EditView.h"
#include "path/PathTypes.h"
#include "play/shell/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QRegularExpression>

namespace ww {
namespace {

class DraggableList final : public QListWidget
{
protected:
    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override
    {
        auto* dragged = new QMimeData;
        dragged->setData(EditView::itemMimeType, items.first()->data(Qt::UserRole).toString().toUtf8());
        return dragged;
    }

    /// Enter counts as a click. Activation cannot stand in for it, because a double click is a click and that too.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            Q_EMIT itemClicked(currentItem());
        else
            QListWidget::keyPressEvent(event);
    }
};

/// It keeps its share of the panel whatever is in it, so that the rows above never move under the pointer.
class Showcase final : public QWidget
{
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

/// 0 is best, and `misses` no match. “tree” is not looked for in “street” while anything better is there, but “signal”
/// is in “Vorsignal”.
constexpr int misses = 3;
int rankOf(const LibraryItem& item, const QString& wanted)
{
    const QString text = QRegularExpression::escape(wanted);
    const QRegularExpression word(QString(R"(\b%1|%1\b)").arg(text),
                                  QRegularExpression::CaseInsensitiveOption
                                      | QRegularExpression::UseUnicodePropertiesOption);
    if (item.label.contains(word))
        return 0;
    if (item.help.contains(word))
        return 1;
    return item.label.contains(wanted, Qt::CaseInsensitive) || item.help.contains(wanted, Qt::CaseInsensitive) ? 2
                                                                                                               : misses;
}

} // namespace

LibraryPanel::LibraryPanel(const Library& library, QWidget* parent)
    : QWidget(parent)
    , m_library(library)
    , m_filter(new QLineEdit)
    , m_list(new DraggableList)
    , m_preview(new ModelPreview)
    , m_help(new QLabel)
{
    m_filter->setAccessibleName(tr("Search the library"));
    m_filter->setPlaceholderText(tr("Search"));
    m_filter->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Library"));
    m_list->setDragDropMode(QAbstractItemView::DragOnly);

    m_list->setIconSize({16, 16});
    m_list->setGridSize({0, fontMetrics().height() + 6});
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    m_help->setObjectName("libraryHelp");
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setProperty("tone", "quiet");
    m_help->setContentsMargins(4, 0, 4, 0);
    m_preview->setMinimumHeight(0);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* showcase = new Showcase;
    showcase->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* shown = new QVBoxLayout(showcase);
    shown->setContentsMargins({});
    shown->addWidget(m_preview, 1);
    shown->addWidget(m_help);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_filter);
    layout->addWidget(m_list, 7);
    layout->addWidget(showcase, 5);

    connect(m_filter, &QLineEdit::textChanged, this, &LibraryPanel::filter);
    connect(m_list, &QListWidget::currentRowChanged, this, &LibraryPanel::describe);
    connect(m_list, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { Q_EMIT chosen(item->data(Qt::UserRole).toString()); });
    connect(&library, &Library::subjectChanged, this, [this, layout, showcase] {
        // What is being set up needs the room more than the list does.
        const ModelPtr model = m_list->selectedItems().isEmpty() ? m_library.previewOfSelection() : nullptr;
        const bool isStock = model && !m_library.subject().typeAs<AnchoredType>();
        layout->setStretchFactor(showcase, isStock ? 16 : 5);
        if (model) {
            m_preview->setModel(model);
            m_help->setText(tr("The selected object. Drag to turn it."));
        } else if (m_showsSelection) {
            describe(m_list->currentRow());
        }
        m_showsSelection = model != nullptr;
    });
    connect(&library, &Library::changed, this, &LibraryPanel::fill);
    fill();
}

void LibraryPanel::fill()
{
    const int before = m_list->count();
    const int current = std::max(m_list->currentRow(), 0);
    m_list->clear();
    for (const LibraryItem& item : m_library.items())
        (new QListWidgetItem(icon(item.icon), item.label, m_list))->setData(Qt::UserRole, item.key);
    // A model that has just been imported is shown.
    const bool hasGrown = before > 0 && m_list->count() == before + 1;
    m_list->setCurrentRow(hasGrown ? before : std::min(current, m_list->count() - 1), QItemSelectionModel::NoUpdate);
    filter();
}

void LibraryPanel::filter()
{
    const QString wanted = m_filter->text().trimmed();
    QList<int> ranks;
    for (const LibraryItem& item : m_library.items())
        ranks << rankOf(item, wanted);
    const auto best = std::ranges::min_element(std::as_const(ranks));
    const bool isFound = best != ranks.cend() && *best < misses;
    for (int row = 0; row < m_list->count(); ++row)
        m_list->setRowHidden(row, !isFound || ranks.value(row) != *best);
    m_preview->setVisible(isFound);
    if (!isFound)
        m_help->setText(tr(
            "Nothing here is called that. Faults, triggers, reactions and marking are in the Exercises panel; stocks, sliders and charts in the Model panel."));
    else
        describe(wanted.isEmpty() ? m_list->currentRow() : int(best - ranks.cbegin()));
}

void LibraryPanel::showTool(const QString& itemKey)
{
    // The rows stay where the user last saw them.
    m_list->setAutoScroll(false);
    const auto restore = qScopeGuard([this] { m_list->setAutoScroll(true); });
    if (const LibraryItem* item = m_library.find(itemKey))
        m_list->setCurrentRow(static_cast<int>(item - m_library.items().constData()),
                              QItemSelectionModel::ClearAndSelect);
    else
        m_list->clearSelection();
}

void LibraryPanel::describe(int row)
{
    if (row < 0 || row >= m_library.items().size())
        return;
    m_preview->setModel(m_library.items()[row].preview);
    m_help->setText(m_library.items()[row].help);
}

} // namespace ww
