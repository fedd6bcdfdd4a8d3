#include "editor/panels/WatchPanel.h"

#include "play/Drive.h"
#include "play/shell/Theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ww {

WatchPanel::WatchPanel(const Drive& drive)
    : m_drive(drive)
    , m_tree(new QTreeWidget)
    , m_text(new QLineEdit)
    , m_result(new QLabel)
{
    setWindowTitle(tr("Values"));
    setMinimumWidth(280);
    m_tree->setAccessibleName(windowTitle());
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->setColumnWidth(0, 175);
    m_tree->setUniformRowHeights(true);
    // The keys have to go on reaching the drive.
    m_tree->setFocusPolicy(Qt::NoFocus);
    m_text->setFocusPolicy(Qt::ClickFocus);
    m_text->setObjectName("watched");
    m_text->setPlaceholderText(tr("Try a formula: speed > 40 km/h"));
    m_text->setAccessibleName(tr("Formula to watch"));
    m_result->setObjectName("watchResult");
    m_result->setTextFormat(Qt::PlainText);
    m_result->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_text);
    layout->addWidget(m_result);

    const Document& document = drive.run().world()->document();
    const QString student = drive.simulation().student();
    const auto rank = [&](const Object& object) {
        if (object.id() == student)
            return 0;
        return object.typeAs<VariableType>() || object.typeAs<ExerciseType>() ? 1
                                                                              : 2 + int(!exerciseOf(document, object));
    };
    Objects objects = document.ofClass<Performer>();
    std::ranges::sort(objects, {}, [&](const Object& object) {
        return std::tuple(rank(object), object.type().key(), object.title());
    });
    for (const Object& object : std::as_const(objects))
        list(object, rank(object) < 2);

    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &WatchPanel::refresh);
    connect(&drive, &Drive::advanced, this, [this] {
        if (isVisible() && !m_soon.isActive())
            m_soon.start(100);
    });
    connect(m_text, &QLineEdit::textChanged, this, &WatchPanel::compile);
    refresh();
}

void WatchPanel::list(const Object& object, bool isOpen)
{
    const QList<Quantity>& quantities = object.typeAs<Performer>()->abilities.quantities;
    QTreeWidgetItem* heading = nullptr;
    for (const Quantity& quantity : quantities) {
        const std::optional<Blackboard::Slot> slot = m_drive.simulation().board().find(object.id(), quantity.name);
        if (!slot)
            continue;
        if (!heading) {
            heading = new QTreeWidgetItem(m_tree, {object.title()});
            heading->setIcon(0, icon(object.type().iconOf(object)));
            heading->setExpanded(isOpen);
            // What is folded shows its first value.
            if (quantities.size() == 1 || !isOpen)
                m_rows.push_back({heading, quantity, *slot});
        }
        QTreeWidgetItem* item =
            quantities.size() == 1
                ? heading
                : m_rows.emplace_back(Row{new QTreeWidgetItem(heading, {quantity.label}), quantity, *slot}).item;
        item->setToolTip(0, literalTip(tr("In a formula: [%1].%2").arg(object.title(), quantity.name)));
    }
}

void WatchPanel::compile()
{
    const Run& run = m_drive.run();
    const Result<Formula> formula = compileFor(m_text->text(), run.world()->document(), run.simulation().board(),
                                               run.simulation().student(), run.recording().setup.exercise);
    m_formula = formula ? std::optional(*formula) : std::nullopt;
    m_result->setText(formula || m_text->text().isEmpty() ? QString() : formula.problem().message());
    refresh();
}

void WatchPanel::refresh()
{
    const Blackboard& board = m_drive.simulation().board();
    for (const auto& [item, quantity, slot] : m_rows)
        item->setText(1, quantity.states.isEmpty() ? displayText(fromSi(board[slot], quantity.unit), quantity.unit, 1)
                                                   : quantity.states.value(static_cast<qsizetype>(board[slot])).label);
    if (m_formula)
        m_result->setText("= " + displayText(m_formula->evaluate(board.values()), Unit::None));
}

void WatchPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace ww
