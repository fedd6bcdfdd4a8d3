#include "editor/sheet/Editors.h"

#include "editor/sheet/FormulaEdit.h"
#include "editor/sheet/NumberField.h"
#include "editor/sheet/OptionList.h"
#include "editor/sheet/RecordCards.h"
#include "editor/sheet/RecordTable.h"
#include "extension/Adoption.h"
#include "path/Curve.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "sim/exercise/ExerciseTypes.h"
#include "world/Edits.h"

#include <QFileDialog>

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTimer>
#include <QToolButton>

namespace ww {
namespace {

struct Binder {
    Subject subject;
    const Property& property;
    Answer answer;

    void set(const Value& value) const
    {
        const Status done = subject.set(property, value);
        answer(done ? QString() : done.problem().message());
    }

    [[nodiscard]] std::optional<QString> commonText() const
    {
        const std::optional<Value> value = subject.commonValue(property);
        return value ? std::optional(std::get<QString>(*value)) : std::nullopt;
    }

    [[nodiscard]] QString placeholder() const { return commonText() ? property.unsetLabel : Tr::tr("Several values"); }
};

/// Gives a text widget the manners of a field: leaving it keeps the text, Escape drops it, and while there is no
/// typing to take back, undo belongs to the document.
class TextManners final : public QObject
{
public:
    std::function<bool()> isModified;
    std::function<void(bool keeps)> end;

    explicit TextManners(QWidget* widget) : QObject(widget) { widget->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // A widget also loses the focus while it is destroyed, when it is a plain QWidget and has no text.
        if (watched->metaObject() == &QWidget::staticMetaObject)
            return false;
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (event->type() == QEvent::FocusOut)
            end(true);
        else if (key && event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape)
            end(false);
        return key && event->type() == QEvent::ShortcutOverride && !isModified()
               && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
};

Editor lineEditor(const Binder& binder, QLineEdit* edit = new QLineEdit)
{
    const auto refresh = [=] {
        edit->setPlaceholderText(binder.placeholder());
        if (const QString text = binder.commonText().value_or(QString()); !edit->isModified() && text != edit->text()) {
            edit->setText(text);
            edit->setCursorPosition(0);
        }
    };
    auto* manners = new TextManners(edit);
    manners->isModified = [=] { return edit->isModified(); };
    manners->end = [=](bool keeps) {
        const bool sets = keeps && edit->isModified();
        edit->setModified(false);
        // What cannot be read is passed on as it is, to be refused with its cause.
        if (const Result<Value> typed = binder.property.parse(edit->text()); sets)
            binder.set(typed ? *typed : Value(edit->text()));
        refresh();
    };
    QObject::connect(edit, &QLineEdit::returnPressed, manners, [=] { manners->end(true); });
    return {edit, refresh};
}

Editor formulaEditor(const Binder& binder)
{
    auto* edit =
        new FormulaEdit([binder](const QString& text) { return binder.subject.checkFormula(binder.property, text); },
                        [&workspace = binder.subject.workspace(), &property = binder.property] {
                            return property.formulaWords(workspace.document(), workspace.selection().ids().value(0));
                        });
    return {edit, [edit, line = lineEditor(binder, edit)] {
                line.refresh();
                edit->recheck();
            }};
}

/// The text, and a patch of the colour that opens a chooser.
Editor colourEditor(const Binder& binder)
{
    const Editor text = lineEditor(binder);
    auto* edit = static_cast<QLineEdit*>(text.widget);
    QAction* patch = edit->addAction(QIcon(), QLineEdit::LeadingPosition);
    patch->setText(Tr::tr("Choose a colour"));
    QObject::connect(
        patch, &QAction::triggered, edit,
        [binder, alive = QPointer(edit)] {
            // From black, every hue that is picked would be black too.
            const QColor present(alive->text());
            const QColor chosen =
                QColorDialog::getColor(present.isValid() ? present : Qt::white, alive->window(), binder.property.label);
            if (alive && chosen.isValid())
                binder.set(chosen.name());
        },
        Qt::QueuedConnection);
    return {edit, [=] {
                text.refresh();
                const QColor colour(binder.commonText().value_or(QString()));
                QPixmap filled(16, 16);
                filled.fill(colour);
                patch->setIcon(colour.isValid() ? QIcon(filled) : icon("brush"));
            }};
}

Editor paragraphEditor(const Binder& binder)
{
    auto* edit = new QPlainTextEdit;
    edit->setTabChangesFocus(true);
    const auto refresh = [=] {
        edit->setPlaceholderText(binder.placeholder());
        const QString text = binder.commonText().value_or(QString());
        if (!edit->document()->isModified() && text != edit->toPlainText())
            edit->setPlainText(text);
        edit->setFixedHeight(edit->fontMetrics().lineSpacing() * (text.size() > 60 ? 8 : 3) + 12);
    };
    auto* manners = new TextManners(edit);
    manners->isModified = [=] { return edit->document()->isModified(); };
    manners->end = [=](bool keeps) {
        const bool sets = keeps && edit->document()->isModified();
        edit->document()->setModified(false);
        if (sets)
            binder.set(edit->toPlainText());
        refresh();
    };
    // A long text is handed over as it grows, so that a crash cannot take it.
    auto* handOver = new QTimer(edit);
    handOver->setSingleShot(true);
    handOver->callOnTimeout(manners, [=] { manners->end(true); });
    QObject::connect(edit, &QPlainTextEdit::modificationChanged, handOver,
                     [=](bool isModified) { isModified ? handOver->start(5000) : handOver->stop(); });
    return {edit, refresh};
}

Editor flagEditor(const Binder& binder)
{
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [=] { binder.set(box->checkState() != Qt::Unchecked); });
    return {box, [=] {
                const std::optional<Value> value = binder.subject.commonValue(binder.property);
                box->setTristate(!value);
                if (value)
                    box->setCheckState(std::get<bool>(*value) ? Qt::Checked : Qt::Unchecked);
                else
                    box->setCheckState(Qt::PartiallyChecked);
            }};
}

/// A list that is longer than this is searched by typing.
constexpr qsizetype longList = 30;

/// A map's thousands of nameless buildings could not be told apart in a list.
Objects withoutCrowd(Objects targets, const std::optional<QString>& keptId)
{
    const auto isNameless = [&](const Object& target) {
        return target.typeAs<LocatedType>() && target.get(target.type().name).isEmpty() && keptId != target.id();
    };
    if (std::ranges::count_if(targets, isNameless) > longList)
        targets.removeIf(isNameless);
    return targets;
}

/// What a choice, a reference or an asset may be set to now.
QList<Choice> optionsOf(const Binder& binder)
{
    const Property& property = binder.property;
    const Document& document = binder.subject.workspace().document();
    QList<Choice> options = property.choices;
    if (property.options) {
        options = property.options(document, binder.subject.objects().first());
        if (!property.unsetLabel.isEmpty())
            options.prepend({{}, property.unsetLabel});
    } else if (property.kind == Kind::Asset) {
        for (const QString& name : document.assets().keys()) {
            if (property.filter.isEmpty() || QDir::match(property.filter, name.section('/', -1)))
                options << Choice{name, name.section('/', 1)};
        }
        if (!property.filter.isEmpty())
            options << Choice{{}, Tr::tr("Another file…")};
    } else if (property.kind == Kind::Reference) {
        const Object first = binder.subject.objects().first();
        for (const Object& target : withoutCrowd(document.ofFamily(property.target), binder.commonText())) {
            const Object exercise = target.typeAs<PartType>() || property.target == ObjectType::anyType
                                        ? exerciseOf(document, target)
                                        : Object();
            const bool isNear = !exercise || exercise.id() == binder.subject.workspace().exerciseId();
            const bool isOffered =
                (isNear && (!property.offers || property.offers(target))) || binder.commonText() == target.id();
            if (isOffered && checkEdit(document, first, property, target.id()))
                options << Choice{target.id(), target.title()};
        }
        std::ranges::sort(options, {}, &Choice::label);
        if (!property.isOwner)
            options.prepend({{}, property.unsetLabel});
    }
    return options;
}

void importAsset(const Binder& binder, QWidget* parent)
{
    const QString path = rememberFolderOf(
        QFileDialog::getOpenFileName(parent, binder.property.label, lastFolder(),
                                     QString("%1 (%2)").arg(binder.property.label, binder.property.filter)));
    if (path.isEmpty())
        return;
    Workspace& workspace = binder.subject.workspace();
    Document next = workspace.document();
    const auto name = resultWithProgress(parent, Tr::tr("Importing…"),
                                         [&](const Progress& /*progress*/) { return adoptFile(next, path); });
    binder.answer(name && !*name ? name->problem().message() : QString());
    if (!name || !*name)
        return;
    binder.subject.setEach(next, binder.property, QList<Value>(binder.subject.objects().size(), **name));
    workspace.history().edit(Subject::editTitle(binder.property), [&](Document& document) { document = next; });
}

Editor listEditor(const Binder& binder)
{
    auto* list = new OptionList;
    list->setFocusPolicy(Qt::StrongFocus);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(6);
    list->setMaxVisibleItems(20);
    const auto refresh = [=] {
        list->clear();
        for (const Choice& option : optionsOf(binder)) {
            const Object target = binder.property.target == ObjectType::anyType
                                      ? binder.subject.workspace().document().find(option.key)
                                      : Object();
            list->addItem(target ? icon(target.type().iconOf(target)) : QIcon(), option.label, option.key);
        }
        if (binder.property.kind == Kind::Reference && list->count() > longList)
            list->makeSearchable();
        const std::optional<QString> key = binder.commonText();
        list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + 28);
        list->setPlaceholderText(key ? Tr::tr("Choose…") : binder.placeholder());
        list->setCurrentIndex(key && !(binder.property.kind == Kind::Asset && key->isEmpty()) ? list->findData(*key)
                                                                                              : -1);
    };
    QObject::connect(list, &QComboBox::activated, list, [=] {
        if (const QString key = list->currentData().toString(); binder.property.kind == Kind::Asset && key.isEmpty())
            importAsset(binder, list->window());
        else
            binder.set(key);
        refresh();
    });
    return {list, refresh};
}

template <typename Table>
Editor recordsEditor(const Binder& binder)
{
    auto* table = new Table(binder.subject, binder.property, binder.answer);
    return {table, [table] { table->refresh(); }};
}

Editor recordsSummary(const Binder& binder)
{
    auto* label = new QLabel;
    return {label, [=] {
                qsizetype count = 0;
                double length = 0.0;
                for (const Value& value : binder.subject.values(binder.property))
                    count += std::get<Objects>(value).size();
                double radius = infinity;
                for (const Object& object : binder.subject.objects()) {
                    if (const std::optional<Curve> curve =
                            object.typeAs<PathType>() ? std::optional(Curve(object)) : std::nullopt) {
                        length += curve->length();
                        // Seen from above, a loop would pass for a hairpin.
                        if (!object.typeAs<PathType>()->isSpatial())
                            radius = std::min(radius, curve->tightestBend().radius);
                    }
                }
                QStringList lines{length > 0.0
                                      ? Tr::tr("%1, over %2").arg(count).arg(displayText(length, Unit::Metre, 0))
                                      : QString::number(count)};
                if (radius < 1e5)
                    lines << Tr::tr("Least radius %1").arg(displayText(radius, Unit::Metre, 0));
                label->setText(lines.join('\n'));
            }};
}

/// Whether a reference is to a place, rather than to any object at all.
bool takesMarker(const Property& property)
{
    return markerType().isA(property.target)
           && (property.offers ? property.offers(Object(markerType(), {})) : property.target != ObjectType::anyType);
}

} // namespace

QWidget* makePickButton(const Subject& subject, const Property& property, const Answer& answer)
{
    const auto isPlaceable = [&](const ObjectType* type) {
        return type->isA(property.target)
               && (dynamic_cast<const LocatedType*>(type) || dynamic_cast<const AnchoredType*>(type));
    };
    if (property.kind != Kind::Reference
        || std::ranges::none_of(subject.workspace().registry().schema().types(), isPlaceable))
        return nullptr;
    auto* button = new QToolButton;
    button->setIcon(icon("pick"));
    button->setIconSize({14, 14});
    button->setToolTip(Tr::tr("Pick it in the view"));
    button->setAccessibleName(button->toolTip());
    QObject::connect(button, &QToolButton::clicked, button,
                     [binder = Binder{subject, property, answer}, alive = QPointer(button)] {
                         Picking picking{.label = binder.property.label, .choose = [binder, alive](const QString& id) {
                                             if (alive)
                                                 binder.set(id);
                                         }};
                         for (const Choice& option : optionsOf(binder))
                             picking.candidates << option.key;
                         if (takesMarker(binder.property))
                             picking.chooseGround = [binder, alive](const Vec2& xy) {
                                 if (alive)
                                     binder.subject.setToNewMarker(binder.property, xy);
                             };
                         Q_EMIT binder.subject.workspace().pickRequested(picking);
                     });
    return button;
}

Editor makeEditor(const Subject& subject, const Property& property, const Answer& answer)
{
    const Binder binder{subject, property, answer};
    switch (property.kind) {
    case Kind::Flag:
        return flagEditor(binder);
    case Kind::Text:
        if (property.options)
            return listEditor(binder);
        if (property.checkFormula)
            return formulaEditor(binder);
        if (property.isColour)
            return colourEditor(binder);
        return property.isLong ? paragraphEditor(binder) : lineEditor(binder);
    case Kind::Choice:
    case Kind::Reference:
    case Kind::Asset:
        return listEditor(binder);
    case Kind::Records:
        if (!property.isTable)
            return recordsSummary(binder);
        return RecordCards::suits(property) ? recordsEditor<RecordCards>(binder) : recordsEditor<RecordTable>(binder);
    case Kind::Number:
    case Kind::Integer:
    case Kind::Anchor:
        break;
    }
    auto* field = new NumberField(subject, property);
    QObject::connect(field, &NumberField::answered, field, answer);
    return {field, [field] { field->refresh(); }};
}

} // namespace ww
