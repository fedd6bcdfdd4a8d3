#include "input/Input.h"

#include "core/Tr.h"

#include <QKeySequence>
#include <QRegularExpression>

namespace ww {
namespace {

struct NamedInput {
    Input input;
    QString text;
    QString label;
};

/// The inputs that have a name of their own.
QList<NamedInput> namedInputs()
{
    using enum Input::Source;
    QList<NamedInput> all{{Input::button(Qt::LeftButton), "mouse left", Tr::tr("Left mouse button")},
                          {Input::button(Qt::RightButton), "mouse right", Tr::tr("Right mouse button")},
                          {Input::button(Qt::MiddleButton), "mouse middle", Tr::tr("Middle mouse button")},
                          {Input::button(Qt::BackButton), "mouse back", Tr::tr("Mouse back")},
                          {Input::button(Qt::ForwardButton), "mouse forward", Tr::tr("Mouse forward")},
                          {Input::wheel(true), "wheel up", Tr::tr("Wheel up")},
                          {Input::wheel(false), "wheel down", Tr::tr("Wheel down")},
                          {Input::key(Qt::Key_Shift), "key Shift", Tr::tr("Shift")},
                          {Input::key(Qt::Key_Control), "key Ctrl", Tr::tr("Ctrl")},
                          {Input::key(Qt::Key_Alt), "key Alt", Tr::tr("Alt")}};
    const auto addPads = [&](Input::Source source, const QString& names, const QStringList& labels) {
        const QStringList words = names.split(' ');
        for (int code = 0; code < words.size(); ++code)
            all << NamedInput{{source, code}, "pad " + words[code], labels.value(code, words[code].toUpper())};
    };
    addPads(PadButton,
            "a b x y back guide start leftstick rightstick lb rb up down left right misc p1 p2 p3 p4 touchpad",
            {"Ⓐ", "Ⓑ", "Ⓧ", "Ⓨ", Tr::tr("Back"), Tr::tr("Guide"), Tr::tr("Start"), "L3", "R3", "LB", "RB", "↑", "↓",
             "←", "→"});
    addPads(PadAxis, "leftx lefty rightx righty lt rt",
            {Tr::tr("Left stick ↔"), Tr::tr("Left stick ↕"), Tr::tr("Right stick ↔"), Tr::tr("Right stick ↕")});
    return all;
}

const NamedInput* findNamed(const std::function<bool(const NamedInput&)>& isWanted)
{
    static const QList<NamedInput> all = namedInputs();
    const auto found = std::ranges::find_if(all, isWanted);
    return found == all.end() ? nullptr : &*found;
}

QStringList hatDirections()
{
    return {"up", "right", "down", "left"};
}

} // namespace

Result<Input> Input::parse(const QString& text)
{
    static const QRegularExpression numbered(R"(^(\S+) (axis|button|hat) ([1-9]\d{0,2})(?: (up|right|down|left))?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString plain = text.simplified();
    if (const NamedInput* named =
            findNamed([&](const NamedInput& each) { return each.text.compare(plain, Qt::CaseInsensitive) == 0; }))
        return named->input;

    const QString first = plain.section(' ', 0, 0).toLower();
    const QKeySequence keys(plain.section(' ', 1), QKeySequence::PortableText);
    if (keys.count() == 1 && keys[0].key() != Qt::Key_unknown) {
        if (first == "shortcut")
            return shortcut(keys[0]);
        if (first == "key" && keys[0].keyboardModifiers() == Qt::NoModifier)
            return key(keys[0].key());
    }

    const QRegularExpressionMatch match = numbered.match(plain);
    const QString kind = match.captured(2).toLower();
    const int number = match.captured(3).toInt() - 1;
    const auto direction = static_cast<int>(hatDirections().indexOf(match.captured(4).toLower()));
    if (!match.hasMatch() || (kind == "hat") != (direction >= 0))
        return Problem{
            Tr::tr("“%1” is no key, button or axis.").arg(text),
            Tr::tr(
                "Write it as “key W”, “mouse left”, “pad a”, “DEVICE axis 1”, “DEVICE button 1” or “DEVICE hat 1 up”.")};
    if (kind == "hat")
        return Input{Source::Hat, 4 * number + direction, match.captured(1)};
    return Input{kind == "axis" ? Source::Axis : Source::Button, number, match.captured(1)};
}

QString Input::toString() const
{
    if (const NamedInput* named = findNamed([this](const NamedInput& each) { return each.input == *this; }))
        return named->text;
    if (source == Source::Hat)
        return QString("%1 hat %2 %3").arg(device, QString::number(code / 4 + 1), hatDirections().at(code % 4));
    if (isControllers())
        return device + (isAxis() ? " axis " : " button ") + QString::number(code + 1);
    return (source == Source::Key ? "key " : "shortcut ") + QKeySequence(code).toString(QKeySequence::PortableText);
}

QString Input::label() const
{
    if (const NamedInput* named = findNamed([this](const NamedInput& each) { return each.input == *this; }))
        return named->label;
    if (source == Source::Hat)
        return Tr::tr("Hat %1 %2").arg(code / 4 + 1).arg(QString("↑→↓←").at(code % 4));
    if (isControllers())
        return (isAxis() ? Tr::tr("Axis %1") : Tr::tr("Button %1")).arg(code + 1);
    return QKeySequence(code).toString(QKeySequence::NativeText);
}

} // namespace ww
