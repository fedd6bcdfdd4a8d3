#include "editor/window/HelpDialogs.h"

#include "core/Tr.h"

#include <QMessageBox>

namespace ww {

void showControls(QWidget& parent)
{
    const QList<std::pair<QString, QString>> rows{
        {Tr::tr("Orbit"), Tr::tr("Right drag, or Alt + drag")},
        {Tr::tr("Pan"), Tr::tr("Middle drag, or Shift + right drag")},
        {Tr::tr("Zoom to the pointer"), Tr::tr("Wheel")},
        {Tr::tr("Fly"), Tr::tr("W A S D or the arrows; Q and E for down and up; Shift for speed")},
        {Tr::tr("Select"), Tr::tr("Click, or drag a box; Shift adds")},
        {Tr::tr("Insert a point"), Tr::tr("Double-click a selected line")},
        {Tr::tr("Make a corner"), Tr::tr("Shift + drag a point’s square handle")},
        {Tr::tr("Change a number"), Tr::tr("Drag it sideways, or click it and type")},
        {Tr::tr("Connect nodes"), Tr::tr("Drag from a node’s right-hand dot to another node")},
        {Tr::tr("Cancel a drag"), Tr::tr("Escape")},
        {Tr::tr("While driving"), Tr::tr("The desk shows each key. Drag in the view to look around")},
    };
    QString table = "<table cellpadding='3'>";
    for (const auto& [what, how] : rows)
        table += QString("<tr><td><b><nobr>%1</nobr></b></td><td><nobr>%2</nobr></td></tr>")
                     .arg(what.toHtmlEscaped(), how.toHtmlEscaped());
    QMessageBox(QMessageBox::NoIcon, Tr::tr("Mouse and Keys"), table + "</table>", QMessageBox::Close, &parent).exec();
}

void showAbout(QWidget& parent, const QStringList& plugins)
{
    const QString text = Tr::tr("Waywright %1\nA studio for training scenarios.\n\nPlugins: %2\nQt %3")
                             .arg(QCoreApplication::applicationVersion(), plugins.join(", "), qVersion());
    QMessageBox::about(&parent, Tr::tr("About Waywright"), text);
}

} // namespace ww
