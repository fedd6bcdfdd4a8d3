#include "play/controls/ProfileBar.h"

#include "play/shell/Dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace ww {

ProfileBar::ProfileBar(BindingStore& store) : m_store(store), m_list(new QComboBox)
{
    m_list->setObjectName("profile");
    m_list->setMinimumWidth(230);
    auto* label = new QLabel(tr("&Profile"));
    label->setBuddy(m_list);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_list);
    for (const auto& [text, run] : {std::pair(tr("Save As…"), &ProfileBar::copy),
                                    {tr("Import…"), &ProfileBar::importFile},
                                    {tr("Export…"), &ProfileBar::exportFile},
                                    {tr("Delete"), &ProfileBar::remove}}) {
        row->addWidget(m_buttons.emplace_back(makeButton(text, std::bind_front(run, this))));
    }
    row->addStretch();
    connect(m_list, &QComboBox::activated, this, &ProfileBar::choose);
}

void ProfileBar::refresh()
{
    const Profiles& profiles = m_store.controls().profiles();
    m_list->clear();
    for (const Profiles::Entry& entry : profiles.list())
        m_list->addItem(entry.title, entry.key);
    if (m_store.history()) {
        m_list->insertSeparator(m_list->count());
        m_list->addItem(tr("This scenario’s own bindings"));
    }
    m_list->setCurrentIndex(m_store.isForScenario() ? m_list->count() - 1 : m_list->findData(profiles.key()));
    for (QWidget* button : std::as_const(m_buttons))
        button->setEnabled(!m_store.isForScenario() && (button != m_buttons.last() || !profiles.isShipped()));
}

void ProfileBar::choose(int index)
{
    const QString key = m_list->itemData(index).toString();
    m_store.setForScenario(key.isEmpty());
    change([&](Profiles& profiles) {
        if (!key.isEmpty())
            profiles.choose(key);
        return Status();
    });
}

void ProfileBar::change(const std::function<Status(Profiles&)>& what)
{
    if (const Status done = m_store.controls().changeProfiles(what); !done)
        showProblem(window(), tr("That could not be done"), done.problem());
    Q_EMIT chosen();
}

void ProfileBar::copy()
{
    if (const QString name =
            QInputDialog::getText(window(), tr("Save As"), tr("The name of the new profile, such as “Classroom desk”"));
        !name.isEmpty())
        change([&](Profiles& profiles) { return profiles.copyAs(name); });
}

void ProfileBar::importFile()
{
    const QString path = rememberFolderOf(QFileDialog::getOpenFileName(
        window(), tr("Import Profile"), lastFolder(), tr("Profiles (*.toml *.toml.damaged*);;All files (*)")));
    if (!path.isEmpty())
        change([&](Profiles& profiles) { return profiles.import(path); });
}

void ProfileBar::exportFile()
{
    const QString path = rememberFolderOf(QFileDialog::getSaveFileName(
        window(), tr("Export Profile"), QDir(lastFolder()).filePath(m_store.controls().profiles().key() + ".toml"),
        tr("Profiles (*.toml)")));
    if (!path.isEmpty())
        change([&](const Profiles& profiles) { return profiles.exportTo(path); });
}

void ProfileBar::remove()
{
    if (QMessageBox::question(window(), tr("Delete Profile"), tr("Delete this profile? It cannot be undone."))
        == QMessageBox::Yes)
        change(&Profiles::remove);
}

} // namespace ww
