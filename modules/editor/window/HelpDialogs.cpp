#include "editor/window/HelpDialogs.h"

#include "core/Tr.h"

#include <QMessageBox>
#include <QTextBrowser>

namespace ww {
namespace {

class Manual final : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        constexpr int pictureWidth = 680;
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        return QImage::fromData(resource.toByteArray()).scaledToWidth(pictureWidth, Qt::SmoothTransformation);
    }
};

} // namespace

void showManual(QWidget& parent)
{
    auto* manual = new Manual;
    manual->setParent(&parent, Qt::Window);
    manual->setAttribute(Qt::WA_DeleteOnClose);
    manual->setWindowTitle(Tr::tr("Waywright Manual (Alt+Left goes back)"));
    manual->document()->setDocumentMargin(20);
    manual->setSource(QUrl("qrc:/docs/tutorial.md"), QTextDocument::MarkdownResource);
    manual->resize(760, 640);
    manual->show();
}

void showControls(QWidget& parent)
{
    const QList<std::pair<QString, QString>> rows{
        {Tr::tr("Orbit"), Tr::tr("Right drag, or Alt + drag")},
        {Tr::tr("Pan"), Tr::tr("Middle drag, or Shift + right drag")},
        {Tr::tr("Zoom to the pointer"), Tr::tr("Wheel")},
        {Tr::tr("Fly"), Tr::tr("W A S D or the arrows; Q and E for down and up; Shift for speed")},
        {Tr::tr("Select"), Tr::tr("Click, or drag a box; Shift adds")},
        {Tr::tr("Choose a tool"), Tr::tr("The Tools menu shows each key; V goes back to selecting")},
        {Tr::tr("Turn round, duplicate, delete"), Tr::tr("R, Ctrl+D, Delete")},
        {Tr::tr("Frame, frame all, top view"), Tr::tr("F, Home, 7")},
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
