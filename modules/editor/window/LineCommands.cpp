#include "editor/window/LineCommands.h"

#include "path/LineEdits.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ww {
namespace {

Property lengthCalled(const QString& key, const QString& label, Range range, Value usual, const QString& unset = {})
{
    return {.key = key,
            .label = label,
            .unit = Unit::Metre,
            .range = range,
            .fallback = std::move(usual),
            .unsetLabel = unset,
            .kind = Kind::Number};
}

/// Empty if the user cancels. `check` may refuse the values together.
QList<Value> askForNumbers(QWidget& parent, const QString& title, const QList<Property>& properties,
                           const std::function<Status(const QList<Value>&)>& check = {})
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    QList<QLineEdit*> fields;
    for (const Property& property : properties) {
        QLineEdit* field = fields.emplace_back(new QLineEdit(
            property.isOptional() ? QString() : displayText(std::get<double>(property.fallback), property.unit)));
        field->setObjectName(property.key);
        field->setPlaceholderText(property.unsetLabel);
        field->selectAll();
        form->addRow(property.label, field);
    }
    auto* refusal = new QLabel;
    refusal->setTextFormat(Qt::PlainText);
    refusal->setWordWrap(true);
    refusal->setProperty("tone", "error");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(refusal);
    form->addRow(buttons);

    QList<Value> values;
    const auto read = [&]() -> Status {
        values.clear();
        for (qsizetype i = 0; i < fields.size(); ++i) {
            const Result<Value> value = properties[i].parse(fields[i]->text());
            if (!value)
                return value.problem();
            values << *value;
        }
        return check ? check(values) : Status();
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (const Status sound = read(); sound)
            dialog.accept();
        else
            refusal->setText(sound.problem().message());
    });
    return dialog.exec() == QDialog::Accepted ? values : QList<Value>();
}

Object selectedLine(Workspace& workspace)
{
    const Object line = workspace.selection().pathIn(workspace.document());
    return line && !line.typeAs<PathType>()->isSpatial() && Curve(line).length() > 1.0 ? line : Object();
}

bool hasLine(Workspace& workspace)
{
    return bool(selectedLine(workspace));
}

bool hasPoint(Workspace& workspace)
{
    return hasLine(workspace) && workspace.selection().points().size() == 1;
}

bool hasTwoLines(Workspace& workspace)
{
    const Objects selected = workspace.selection().objectsIn(workspace.document());
    return selected.size() == 2 && std::ranges::all_of(selected, [](const Object& each) {
               return each.typeAs<PathType>() && !each.typeAs<PathType>()->isSpatial();
           });
}

/// `change` gives the line to select.
void editLine(Workspace& workspace, const QString& title, const LineCommand::Complete& complete,
              const std::function<Result<QString>(Document&)>& change)
{
    Document next = workspace.document();
    const Result<QString> id = change(next);
    if (!id) {
        Q_EMIT workspace.noticed(id.problem().message());
        return;
    }
    complete(next, *id);
    workspace.history().edit(title, [&](Document& document) { document = next; });
    workspace.selection().set({*id});
}

void splitSelected(Workspace& workspace, QWidget& /*parent*/, const LineCommand::Complete& complete)
{
    const Selection& selection = workspace.selection();
    editLine(workspace, Tr::tr("Split"), complete, [&](Document& document) {
        return splitLine(document, selection.ids().first(), selection.points().first());
    });
}

void joinSelected(Workspace& workspace, QWidget& /*parent*/, const LineCommand::Complete& complete)
{
    editLine(workspace, Tr::tr("Join"), complete,
             [ids = workspace.selection().ids()](Document& document) -> Result<QString> {
                 const Status joined = joinLines(document, ids[0], ids[1]);
                 return joined ? Result(ids[0]) : joined.problem();
             });
}

void addParallel(Workspace& workspace, QWidget& parent, const LineCommand::Complete& complete)
{
    const Object line = selectedLine(workspace);
    const Curve curve(line);
    const double length = std::floor(curve.length());
    const QList<Value> given = askForNumbers(
        parent, Tr::tr("Parallel Line"),
        {lengthCalled("offset", Tr::tr("To the right (negative: left)"), {-200, 200}, 4.7),
         lengthCalled("from", Tr::tr("From"), {0, length}, 0.0), lengthCalled("to", Tr::tr("To"), {0, length}, length)},
        [](const QList<Value>& values) {
            return std::get<double>(values[2]) >= std::get<double>(values[1]) + 1.0
                       ? Status()
                       : Problem{Tr::tr("It has to end after it starts.")};
        });
    if (!given.isEmpty())
        editLine(workspace, Tr::tr("Parallel Line"), complete, [&](Document& document) {
            return addLineLike(document, line, document.unusedName(line.type().label()),
                               parallelKnots(curve, {std::get<double>(given[1]), std::get<double>(given[2])},
                                             std::get<double>(given[0])));
        });
}

void extendSelected(Workspace& workspace, QWidget& parent, const LineCommand::Complete& complete)
{
    const Object line = selectedLine(workspace);
    const bool atStart = workspace.selection().points() == QStringList{pointsOf(line).first().id()};
    const QList<Value> given = askForNumbers(
        parent, atStart ? Tr::tr("Extend from the Start") : Tr::tr("Extend from the End"),
        {lengthCalled("length", Tr::tr("Length"), {1, 100'000}, 200.0),
         lengthCalled("radius", Tr::tr("Radius (negative: to the left)"), {-100'000, 100'000}, {}, Tr::tr("Straight"))},
        [](const QList<Value>& values) {
            const auto* radius = std::get_if<double>(&values[1]);
            return !radius || std::get<double>(values[0]) < 2.0 * pi * std::abs(*radius)
                       ? Status()
                       : Problem{Tr::tr("That would be a full circle or more."),
                                 Tr::tr("Give a larger radius, or none for a straight.")};
        });
    if (given.isEmpty())
        return;
    const auto* radius = std::get_if<double>(&given[1]);
    QString end;
    editLine(workspace, Tr::tr("Extend"), complete, [&](Document& document) {
        end = extendLine(document, line.id(), atStart, std::get<double>(given[0]),
                         radius ? std::optional(*radius) : std::nullopt);
        return line.id();
    });
    workspace.selection().set({line.id()}, {end});
}

} // namespace

QList<LineCommand> lineCommands()
{
    return {
        {"extend", Tr::tr("&Extend Exactly…"),
         Tr::tr("Add a straight or an arc of an exact length and radius to the selected end."), Qt::CTRL | Qt::Key_L,
         hasLine, extendSelected},
        {"parallel", Tr::tr("&Parallel Line…"), Tr::tr("Add a line beside the selected one."), Qt::CTRL | Qt::Key_P,
         hasLine, addParallel},
        {"split", Tr::tr("&Split at Point"), Tr::tr("Make two lines of one, at the selected point."),
         Qt::CTRL | Qt::Key_K, hasPoint, splitSelected},
        {"join", Tr::tr("&Join"), Tr::tr("Make one line of the two selected ones, at their nearest ends."),
         Qt::CTRL | Qt::Key_J, hasTwoLines, joinSelected},
    };
}

} // namespace ww
