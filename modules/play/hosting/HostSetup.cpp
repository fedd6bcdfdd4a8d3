#include "play/hosting/HostSetup.h"

#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "sim/exercise/RoleType.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace ww {

using namespace classroom;

HostSetup::HostSetup(const std::optional<Document>& document, const QString& exerciseId)
    : m_saved(new QListWidget)
    , m_port(new QSpinBox)
    , m_publicUrl(new QLineEdit)
    , m_certificate(new QLineEdit)
    , m_key(new QLineEdit)
{
    auto* classes = new QHBoxLayout;
    if (document)
        classes->addWidget(makeNewClass(*document, exerciseId), 1);
    classes->addWidget(makeSavedClasses(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(classes, 1);
    layout->addWidget(makeNetwork());
}

QWidget* HostSetup::makeNewClass(const Document& document, const QString& exerciseId)
{
    auto* exercise = new QComboBox;
    exercise->setObjectName("classExercise");
    exercise->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Object& each : exercisesIn(document))
        exercise->addItem(each.title(), each.id());
    exercise->addItem(tr("None"), QString());
    exercise->setCurrentIndex(exerciseId.isEmpty() ? 0 : exercise->findData(exerciseId));
    auto* worlds = new QComboBox;
    worlds->setObjectName("classWorlds");
    worlds->addItem(tr("One for the whole class"), 0);
    worlds->addItem(tr("One for each student"), 1);
    for (const int size : {2, 3, 4, 5, 6, 8, 10})
        worlds->addItem(tr("One for each group of %1").arg(size), size);
    // With one vehicle, all but one would only watch.
    worlds->setCurrentIndex(int(document.ofType(roleType()).isEmpty() && !markedVehicles(document).isEmpty()));
    auto* waits = new QCheckBox(tr("Wait until I start it"));
    waits->setChecked(true);

    QStringList titles;
    for (const Object& role : document.ofType(roleType()))
        titles << role.title();
    auto* roles = new QLabel(titles.isEmpty()
                                 ? tr("Everyone may work everything. An author can add class roles from the library.")
                                 : titles.join(", "));
    roles->setTextFormat(Qt::PlainText);
    roles->setWordWrap(true);
    auto* start = new QPushButton(icon("classroom"), tr("Host the Class"));
    start->setObjectName("hostClass");
    start->setDefault(true);
    connect(start, &QPushButton::clicked, this, [this, exercise, worlds, waits] {
        choose({.lesson = {.exercise = exercise->currentData().toString(),
                           .groupSize = worlds->currentData().toInt(),
                           .isPaused = waits->isChecked()}});
    });

    auto* form = new QFormLayout;
    form->addRow(tr("Exercise"), exercise);
    form->addRow(tr("Worlds"), worlds);
    form->addRow(tr("Roles"), roles);
    form->addRow(QString(), waits);
    auto* box = new QGroupBox(tr("A new class in “%1”").arg(document.scenario().title().left(30).replace('&', "&&")));
    auto* layout = new QVBoxLayout(box);
    layout->addLayout(form);
    layout->addStretch();
    layout->addWidget(start, 0, Qt::AlignRight);
    return box;
}

QWidget* HostSetup::makeSavedClasses()
{
    const auto resumeChosen = [this] { choose({m_saved->currentItem()->data(Qt::UserRole).toString()}); };
    QPushButton* remove = makeButton(tr("Delete…"), [this] { deleteSaved(); });
    QPushButton* resume = makeButton(tr("Resume"), resumeChosen);
    resume->setObjectName("resumeClass");
    remove->setObjectName("deleteClass");
    auto* none = new QLabel(tr("A class is saved here as it runs, with its students and recordings."));
    none->setProperty("tone", "quiet");
    none->setWordWrap(true);
    m_saved->setAccessibleName(tr("Saved classes"));
    const auto enable = [remove, resume](int row) {
        remove->setEnabled(row >= 0);
        resume->setEnabled(row >= 0);
    };
    connect(m_saved, &QListWidget::currentRowChanged, this, enable);
    connect(m_saved, &QListWidget::itemActivated, this, resumeChosen);
    enable(-1);
    listSaved();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(remove);
    buttons->addStretch();
    buttons->addWidget(resume);
    auto* box = new QGroupBox(tr("Or go on with a saved class"));
    auto* layout = new QVBoxLayout(box);
    layout->addWidget(m_saved);
    layout->addWidget(none);
    layout->addLayout(buttons);
    return box;
}

QWidget* HostSetup::makeNetwork()
{
    const QSettings settings;
    m_port->setRange(0, std::numeric_limits<quint16>::max());
    m_port->setSpecialValueText(tr("%1, or another that is free").arg(Hosting::usualPort));
    m_port->setValue(settings.value("class/port").toInt());
    auto* box = new QGroupBox(tr("Only if the school’s network needs it"));
    auto* form = new QFormLayout(box);
    form->addRow(tr("Port"), m_port);
    for (const auto& [field, name, label, usual] :
         {std::tuple(m_publicUrl, "address", tr("Address for students"), tr("This computer’s own, and not a proxy’s")),
          {m_certificate, "certificate", tr("Certificate"), tr("One that this computer makes")},
          {m_key, "key", tr("Its key"), tr("In the same file")}}) {
        field->setObjectName(name);
        field->setText(settings.value("class/" + field->objectName()).toString());
        field->setPlaceholderText(usual);
        form->addRow(label, field);
        if (field == m_publicUrl)
            continue;
        connect(field->addAction(icon("open"), QLineEdit::TrailingPosition), &QAction::triggered, this,
                [this, own = field, title = label] {
                    if (const QString path = QFileDialog::getOpenFileName(this, title, lastFolder()); !path.isEmpty())
                        own->setText(QDir::toNativeSeparators(path));
                });
    }
    return box;
}

void HostSetup::listSaved()
{
    m_saved->clear();
    for (const QFileInfo& folder :
         QDir(Hosting::usualFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (Hosting::isClass(folder.filePath()))
            (new QListWidgetItem(folder.fileName(), m_saved))->setData(Qt::UserRole, folder.filePath());
    }
    m_saved->setCurrentRow(0);
}

void HostSetup::deleteSaved()
{
    const QString path = m_saved->currentItem()->data(Qt::UserRole).toString();
    QMessageBox question(QMessageBox::Warning, tr("Delete the class?"),
                         tr("The names, answers, results and recordings of “%1” will be gone for good.")
                             .arg(m_saved->currentItem()->text()),
                         QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* remove = question.addButton(tr("Delete"), QMessageBox::DestructiveRole);
    question.exec();
    if (question.clickedButton() == remove && !QDir(path).removeRecursively())
        showProblem(this, tr("Not all of it was deleted"),
                    {tr("Some of its files are in use or protected."), tr("Delete the folder yourself."), {path}});
    listSaved();
}

void HostSetup::choose(Hosting hosting)
{
    if (const QString address = m_publicUrl->text().trimmed(); !address.isEmpty()) {
        const Result<QUrl> page = Link::parsePage(address);
        if (!page)
            return showProblem(this, tr("The class cannot be hosted"), page.problem());
        hosting.publicUrl = *page;
    }
    if (m_port->value() > 0)
        hosting.port = quint16(m_port->value());
    hosting.certificate = m_certificate->text().trimmed();
    hosting.key = m_key->text().trimmed();
    QSettings settings;
    // It has no field, because only whoever sets up a school's machines would want it.
    if (const QHostAddress only(settings.value("class/listen").toString()); !only.isNull())
        hosting.address = only;
    settings.setValue("class/port", m_port->value());
    for (const QLineEdit* field : {m_publicUrl, m_certificate, m_key})
        settings.setValue("class/" + field->objectName(), field->text());
    Q_EMIT chosen(hosting);
}

} // namespace ww
