#include "play/hosting/HostDialog.h"

#include "play/hosting/HostSetup.h"
#include "play/hosting/Invitation.h"
#include "play/shell/Dialogs.h"

#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>

namespace ww {

using namespace classroom;

HostDialog::HostDialog(const Registry& registry, WorldPtr world, const QString& exerciseId, QWidget* parent)
    : QDialog(parent)
    , m_registry(registry)
    , m_world(std::move(world))
    , m_pages(new QStackedWidget)
{
    setObjectName("hostDialog");
    setWindowTitle(tr("Host a Class"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* setup = new HostSetup(m_world ? std::optional(m_world->document()) : std::nullopt, exerciseId);
    connect(setup, &HostSetup::chosen, this, &HostDialog::host);
    m_pages->addWidget(setup);
    (new QVBoxLayout(this))->addWidget(m_pages);
    resize(780, 500);
}

void HostDialog::present(const Registry& registry, const WorldPtr& world, const QString& exerciseId, QWidget& window)
{
    auto* dialog = window.findChild<HostDialog*>();
    if (dialog && !dialog->m_host)
        delete std::exchange(dialog, nullptr);
    if (!dialog)
        dialog = new HostDialog(registry, world, exerciseId, &window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

bool HostDialog::mayEnd(QWidget& window)
{
    auto* dialog = window.findChild<HostDialog*>();
    return !dialog || dialog->close();
}

void HostDialog::host(const Hosting& hosting)
{
    auto host = std::make_unique<Host>();
    auto invitation = std::make_unique<Invitation>(*host);
    connect(host.get(), &Host::changed, this, [this](const Host::State& state) { m_present = state.present.size(); });
    Status started;
    const bool isWanted = runWithProgress(this, tr("Opening the class…"), [&](const Progress& /*progress*/) {
        started = host->start([&] {
            return hosting.folder.isEmpty() ? Server::start(m_registry, m_world, hosting)
                                            : Server::resume(m_registry, hosting);
        });
    });
    if (!started)
        showProblem(this, tr("The class cannot be hosted"), started.problem());
    if (!started || !isWanted)
        return;
    m_host = std::move(host);
    connect(invitation.get(), &Invitation::endWanted, this, &HostDialog::reject);
    m_pages->setCurrentIndex(m_pages->addWidget(invitation.release()));
}

void HostDialog::reject()
{
    if (m_present > 0) {
        QMessageBox question(
            QMessageBox::Question, tr("End the class?"),
            tr("%n student(s) will be disconnected. The class is saved, and can be resumed.", nullptr, int(m_present)),
            QMessageBox::Cancel, this);
        const QPushButton* end = question.addButton(tr("End the Class"), QMessageBox::AcceptRole);
        question.exec();
        if (question.clickedButton() != end)
            return;
    }
    m_host.reset();
    m_present = 0;
    QDialog::reject();
}

} // namespace ww
