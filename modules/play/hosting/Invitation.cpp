#include "play/hosting/Invitation.h"

#include "play/shell/Dialogs.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QPushButton>
#include <QSettings>

namespace ww {
namespace {

using namespace classroom;

QPixmap qrPicture(const QString& text, int side, double pixelRatio)
{
    constexpr int margin = 4;
    const QStringList rows = qrRows(text);
    const int squares = int(rows.size()) + 2 * margin;
    QImage picture(squares, squares, QImage::Format_RGB32);
    picture.fill(Qt::white);
    for (int square = 0; square < rows.size() * rows.size(); ++square) {
        if (const auto [row, column] = std::div(square, int(rows.size())); rows[row][column] == '1')
            picture.setPixelColor(column + margin, row + margin, Qt::black);
    }
    QPixmap large = QPixmap::fromImage(picture.scaledToWidth(int(side * pixelRatio) / squares * squares));
    large.setDevicePixelRatio(pixelRatio);
    return large;
}

QLabel* plainLabel(const char* name, double size = 1.0)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    if (size > 1.0)
        label->setStyleSheet(
            QString("font-size: %1px; font-weight: 600;").arg(qRound(QFontInfo(label->font()).pixelSize() * size)));
    return label;
}

} // namespace

Invitation::Invitation(Host& host)
    : m_code2d(new QLabel)
    , m_address(plainLabel("classAddress", 1.6))
    , m_code(plainLabel("classCode", 3.4))
    , m_students(plainLabel("classStudents"))
    , m_advice(plainLabel("classAdvice"))
    , m_said(plainLabel("classSaid"))
    , m_pause(makeButton({}, [this, &host] { host.setPaused(!m_state.isPaused); }))
{
    m_code2d->setAccessibleName(tr("QR code of the link"));
    m_advice->setProperty("tone", "quiet");
    m_pause->setObjectName("pauseClass");
    const auto button = [](const char* name, const QString& label, const std::function<void()>& run) {
        QPushButton* made = makeButton(label, run);
        made->setObjectName(name);
        return made;
    };
    auto* left = new QVBoxLayout;
    left->addWidget(m_code2d, 0, Qt::AlignHCenter);
    left->addWidget(button("copyLink", tr("Copy the Students’ Link"), [this] {
        QGuiApplication::clipboard()->setText(m_state.links.first().toString());
        m_said->setText(
            tr("The link is copied. It has the code in it, and is what “Join a class” in the player takes."));
    }));
    left->addWidget(button("copyConsoleLink", tr("Copy the Console’s Link"), [this] {
        QGuiApplication::clipboard()->setText(m_state.instructors.toString());
        m_said->setText(tr("The console’s link is copied. Keep it from the students."));
    }));
    left->addWidget(button("testConnection", tr("Test the Connection"), [this] { testConnection(); }));
    left->addStretch();
    auto* right = new QVBoxLayout;
    for (QWidget* part : {new QLabel(tr("Students scan this, or open")), m_address, new QLabel(tr("and give the code")),
                          m_code, m_students, m_advice, m_said})
        right->addWidget(part);
    right->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(left);
    columns->addLayout(right, 1);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_pause);
    buttons->addWidget(button("openConsole", tr("Open the Instructor’s Console"), [this] { openConsole(); }));
    buttons->addWidget(button("classFolder", tr("Show Its Folder"), [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_state.folder));
        m_said->setText(tr("The class and its recordings are in %1").arg(QDir::toNativeSeparators(m_state.folder)));
    }));
    buttons->addStretch();
    buttons->addWidget(button("endClass", tr("End the Class"), [this] { Q_EMIT endWanted(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(columns, 1);
    layout->addLayout(buttons);
    connect(&host, &Host::changed, this, &Invitation::follow);
}

void Invitation::follow(const Host::State& state)
{
    // Class Results starts there.
    if (state.folder != m_state.folder)
        QSettings().setValue("classFolder", state.folder);
    m_state = state;
    const Link& link = state.links.first();
    m_code2d->setPixmap(qrPicture(link.toString(), 280, devicePixelRatioF()));
    m_address->setText(link.page.toString(QUrl::StripTrailingSlash));
    m_code->setText(link.code);
    QStringList lines{state.present.isEmpty() ? tr("Nobody is in yet.") : tr("In: %1").arg(state.present.join(", "))};
    if (!state.away.isEmpty())
        lines << tr("Away: %1").arg(state.away.join(", "));
    if (state.isPaused)
        lines << tr("The class stands still until you press Start.");
    m_students->setText(lines.join('\n'));
    lines = QStringList{state.advice};
    for (const Link& other : state.links.mid(1))
        lines << tr("On this computer’s other network, the address is %1").arg(other.page.toString());
    m_advice->setText(lines.join('\n').trimmed());
    m_pause->setText(state.isPaused ? tr("Start") : tr("Pause"));
}

void Invitation::testConnection()
{
    m_said->setText(tr("Testing…"));
    m_probe = std::make_unique<Client>(m_state.links.first(), QString(), Client::Purpose::Probe);
    connect(m_probe.get(), &Client::ended, this, [this](const QString& reason, const Problem& problem) {
        m_said->setText(
            reason == "probe"
                ? tr("The class answers at its address. A firewall only shows from outside, so also open %1#test on a student’s device.")
                      .arg(m_state.links.first().page.toString())
                : problem.message());
    });
}

void Invitation::openConsole()
{
    const QString link = m_state.instructors.toString();
    if (QDesktopServices::openUrl(QUrl(link))) {
        m_said->setText(tr(
            "The console opens in your browser, which warns once about the certificate. Keep its link from the students."));
        return;
    }
    QGuiApplication::clipboard()->setText(link);
    m_said->setText(tr(
        "No web browser could be started. The console’s link is copied: paste it into one, and keep it from the students."));
}

} // namespace ww
