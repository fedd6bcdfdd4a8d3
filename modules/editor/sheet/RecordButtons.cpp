#include "editor/sheet/RecordButtons.h"

#include "core/Ids.h"
#include "play/shell/Theme.h"
#include "world/Copies.h"
#include "world/Edits.h"

#include <QToolButton>

namespace ww {
namespace {

Object recordAfter(const Objects& all, const Property& list, const Subject& subject)
{
    const Document& document = subject.workspace().document();
    QString id;
    while (id.isEmpty() || indexOfId(all, id) >= 0)
        id = makeId(list.element->key().left(1));
    Object record = all.isEmpty() ? Object(*list.element, id) : list.element->nextRecord(copyOf(all.last(), id));
    record = list.element->suggested(document, subject.objects().first(), record);
    for (const Property& property : list.element->properties()) {
        if (!property.isOwner || record.value(property.index) != Value(QString()))
            continue;
        Objects targets = document.ofFamily(property.target);
        targets.removeIf([&](const Object& target) { return property.offers && !property.offers(target); });
        if (!targets.isEmpty())
            record.setValue(property.index, targets.first().id());
    }
    return withValidOptions(document, record);
}

void setRecords(const Subject& subject, const Property& list, const Objects& records, const Answer& answer)
{
    const Status done = subject.set(list, records);
    answer(done ? QString() : done.problem().message());
}

QToolButton* makeRowButton(const Property& list, int row, const QString& name, const QString& iconName,
                           const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName(QString("%1.%2.%3").arg(list.key).arg(row).arg(name));
    button->setIcon(icon(iconName));
    button->setIconSize({12, 12});
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

} // namespace

QToolButton* makeAddButton(const Subject& subject, const Property& list, const Answer& answer)
{
    auto* add = new QToolButton;
    add->setObjectName(list.key + ".add");
    add->setIcon(icon("add"));
    add->setText(Tr::tr("Add %1").arg(list.element->label().toLower()));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(add, &QToolButton::clicked, add, [subject, &list, answer] {
        const Objects all = subject.records(list);
        setRecords(subject, list, all + Objects{recordAfter(all, list, subject)}, answer);
    });
    return add;
}

QToolButton* makeRemoveButton(const Subject& subject, const Property& list, int row, const Answer& answer)
{
    QToolButton* remove = makeRowButton(list, row, "remove", "close", Tr::tr("Remove this row"));
    QObject::connect(remove, &QToolButton::clicked, remove, [subject, &list, row, answer] {
        Objects rest = subject.records(list);
        rest.removeAt(row);
        setRecords(subject, list, rest, answer);
    });
    return remove;
}

QToolButton* makeRaiseButton(const Subject& subject, const Property& list, int row, const Answer& answer)
{
    QToolButton* raise = makeRowButton(list, row, "raise", "raise", Tr::tr("Move this row up"));
    QObject::connect(raise, &QToolButton::clicked, raise, [subject, &list, row, answer] {
        Objects all = subject.records(list);
        all.swapItemsAt(row - 1, row);
        setRecords(subject, list, all, answer);
    });
    return raise;
}

void nameRecordEditor(QWidget& editor, const Property& list, int row, const Property& property)
{
    editor.setObjectName(QString("%1.%2.%3").arg(list.key).arg(row).arg(property.key));
    editor.setAccessibleName(property.label);
    editor.setToolTip(literalTip(property.help));
    editor.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

} // namespace ww
