#include "editor/window/HelpDialogs.h"

#include "core/Tr.h"
#include "input/Controls.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QShortcut>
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

void showManual(QWidget& parent, const QString& topic)
{
    auto* window = new QWidget(&parent, Qt::Window);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Tr::tr("Waywright Manual"));
    auto* manual = new Manual;
    manual->setObjectName("manual");
    manual->setAccessibleName(window->windowTitle());
    manual->document()->setDocumentMargin(20);
    auto* contents = new QListWidget;
    contents->setFixedWidth(170);
    contents->setAccessibleName(Tr::tr("Pages"));
    const QString words = QString(topic).replace('_', ' ');
    std::pair<qsizetype, int> best{0, 0};
    for (const QString& page :
         QString("tutorial studio terrain planets scenery railway signalling trains streets buildings rules driving "
                 "racing models agents formulas exercises player classroom exports opendrive desk teams commands "
                 "files reference")
             .split(' ')) {
        QFile file(":/docs/" + page + ".md");
        const QString text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        (new QListWidgetItem(text.section('\n', 0, 0).mid(2), contents))
            ->setData(Qt::UserRole, QUrl("qrc" + file.fileName()));
        // The reference has every type, and is for those that no other page names.
        const qsizetype mentions =
            page == "reference"
                ? 1
                : text.count(QRegularExpression("\\b" + words, QRegularExpression::CaseInsensitiveOption));
        if (!topic.isEmpty() && mentions > best.first)
            best = {mentions, contents->count() - 1};
    }
    auto* search = new QLineEdit;
    search->setPlaceholderText(Tr::tr("Find on this page"));
    QObject::connect(contents, &QListWidget::currentItemChanged, manual, [manual](const QListWidgetItem* item) {
        manual->setSource(item->data(Qt::UserRole).toUrl(), QTextDocument::MarkdownResource);
    });
    QObject::connect(search, &QLineEdit::returnPressed, manual, [manual, search] {
        if (!manual->find(search->text())) {
            manual->moveCursor(QTextCursor::Start);
            manual->find(search->text());
        }
    });
    QObject::connect(new QShortcut(QKeySequence::Find, window), &QShortcut::activated, search,
                     qOverload<>(&QWidget::setFocus));
    auto* grid = new QGridLayout(window);
    grid->addWidget(contents, 0, 0);
    grid->addWidget(search, 1, 0);
    grid->addWidget(manual, 0, 1, 2, 1);
    grid->setColumnStretch(1, 1);
    contents->setCurrentRow(best.second);
    window->resize(960, 640);
    window->show();
    search->setText(best.second == contents->count() - 1 ? topic : words);
    manual->find(search->text());
}

void showKeys(QWidget& parent, const Controls& controls)
{
    const QList<std::pair<QString, QString>> rows{
        {Tr::tr("Orbit"), Tr::tr("Right drag, or Alt + drag")},
        {Tr::tr("Pan"), Tr::tr("Middle drag, or Shift + right drag")},
        {Tr::tr("Zoom to the pointer"), Tr::tr("Wheel")},
        {Tr::tr("Fly"), Tr::tr("{flight.move}; {flight.rise} for up and down; Shift for speed")},
        {Tr::tr("Select"), Tr::tr("Click, or drag a box; Shift adds")},
        {Tr::tr("Choose a tool"), Tr::tr("The Tools menu shows each key; {studio.tool.select} goes back to selecting")},
        {Tr::tr("Turn round, duplicate, delete"), "{studio.turn}, {studio.duplicate}, {studio.delete}"},
        {Tr::tr("Frame, frame all, top view"), "{studio.frame}, {studio.frameAll}, {studio.top}"},
        {Tr::tr("Insert a point"), Tr::tr("Double-click a selected line")},
        {Tr::tr("Make a corner"), Tr::tr("Shift + drag a point’s square handle")},
        {Tr::tr("Change a number"), Tr::tr("Drag it sideways, or click it and type")},
        {Tr::tr("Connect nodes"), Tr::tr("Drag from a node’s right-hand dot to another node")},
        {Tr::tr("Without a mouse"), Tr::tr("Space shows a pointer and clicks; the arrows move it; + and − zoom")},
        {Tr::tr("Cancel a drag"), Tr::tr("Escape")},
        {Tr::tr("While driving"), Tr::tr("The desk shows each key. Drag in the view to look around")},
        {Tr::tr("Change any key"), "{window.controls}"},
    };
    QString table = "<table cellpadding='3'>";
    for (const auto& [what, how] : rows)
        table += QString("<tr><td><b><nobr>%1</nobr></b></td><td><nobr>%2</nobr></td></tr>")
                     .arg(what.toHtmlEscaped(), controls.withHints(how).toHtmlEscaped());
    QMessageBox(QMessageBox::NoIcon, Tr::tr("Mouse and Keys"), table + "</table>", QMessageBox::Close, &parent).exec();
}

void showAbout(QWidget& parent, const QStringList& plugins)
{
    const QString text = Tr::tr("Waywright %1\nA studio for training scenarios.\n\nPlugins: %2\nQt %3")
                             .arg(QCoreApplication::applicationVersion(), plugins.join(", "), qVersion());
    QMessageBox::about(&parent, Tr::tr("About Waywright"), text);
}

} // namespace ww
