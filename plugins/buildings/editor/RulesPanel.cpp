#include "buildings/editor/RulesPanel.h"

#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"
#include "buildings/editor/RuleEdit.h"
#include "buildings/editor/SheetParts.h"
#include "buildings/styles/Shipped.h"
#include "core/Hash.h"
#include "editor/Workspace.h"
#include "editor/panels/ModelPreview.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStyle>

namespace ww::buildings {
namespace {

QString shippedLabel(const QString& key)
{
    for (const Choice& choice : shippedStyles() + shippedDressings()) {
        if (choice.key == key)
            return choice.label;
    }
    return key;
}

/// The reference by which an object chooses rules of this type; null if it has none.
const Property* choiceOfRules(const Object& object, const RulesType& type)
{
    const auto& all = object.type().properties();
    const auto found = std::ranges::find(all, type.key(), &Property::target);
    return found == all.end() ? nullptr : &*found;
}

/// The selected lot, or else one on which the rules fail. Null if a made-up one will do.
BuildingPtr lotToTry(const BuildingsLayer& layer, const QString& rulesId, const QString& userId)
{
    if (BuildingPtr own = layer.building(userId))
        return own;
    const auto failed = std::ranges::find_if(layer.buildings(), [&](const BuildingPtr& each) {
        return each->failure && each->site.styleId == rulesId && each->site.rules->program;
    });
    return failed == layer.buildings().end() ? nullptr : *failed;
}

} // namespace

RulesPanel::RulesPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_title(new QLabel)
    , m_own(new QPushButton(tr("Edit a Copy")))
    , m_another(new QPushButton(tr("Try Another")))
    , m_edit(new RuleEdit)
    , m_verdict(new QLabel)
    , m_preview(new ModelPreview)
{
    setObjectName("rules");
    job = {"town", Tr::tr("Town")};
    setWindowTitle(tr("Building Rules"));
    layOut();

    m_pause.setSingleShot(true);
    m_pause.setInterval(1200);
    m_pause.callOnTimeout(this, &RulesPanel::handOver);
    connect(m_edit, &RuleEdit::left, this, &RulesPanel::handOver);
    connect(m_edit, &QPlainTextEdit::textChanged, this, [this] {
        if (m_edit->document()->isModified())
            m_pause.start();
        if (m_edit->toPlainText() != m_tried)
            tryOut();
    });
    connect(m_own, &QPushButton::clicked, this, &RulesPanel::makeOwn);
    connect(m_another, &QPushButton::clicked, this, [this] {
        ++m_seed;
        tryOut();
    });
    connect(m_verdict, &QLabel::linkActivated, m_edit, &RuleEdit::goToMistake);
    connect(this, &PluginPanel::sightChanged, this, &RulesPanel::follow);
    connect(&workspace, &Workspace::worldChanged, this, &RulesPanel::follow);
    connect(&workspace.history(), &History::changed, this, &RulesPanel::showText);
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        m_seed = 0;
        if (m_workspace.find(m_workspace.selection().ids().value(0)).typeAs<RulesType>())
            Q_EMIT wanted();
        follow();
    });
}

RulesPanel::~RulesPanel()
{
    m_edit->disconnect(this);
}

void RulesPanel::layOut()
{
    m_title->setTextFormat(Qt::PlainText);
    m_title->setProperty("tone", "quiet");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_own->setObjectName("ownRules");
    m_own->setToolTip(tr("Put a copy of these rules in the scenario, and use that here."));
    m_another->setObjectName("anotherSample");
    m_another->setToolTip(tr("Show the same rules with other random numbers. The scenario is not changed."));
    m_edit->setObjectName("ruleText");
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::RichText);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_preview->setObjectName("rulePreview");

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_title, 1);
    bar->addWidget(m_own);
    bar->addWidget(m_another);
    auto* text = new QWidget;
    auto* column = new QVBoxLayout(text);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(bar);
    column->addWidget(m_edit, 1);
    column->addWidget(m_verdict);
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(text);
    sides->addWidget(m_preview);
    sides->setSizes({700, 300});
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(6, 4, 4, 4);
    whole->addWidget(sides);
}

RulesPanel::Topic RulesPanel::topicOfSelection() const
{
    const Object object = m_workspace.find(m_workspace.selection().ids().value(0));
    const auto* layer = m_workspace.world()->layer<BuildingsLayer>();
    if (!object || !layer)
        return {};
    if (object.typeAs<RulesType>())
        return {object.id(), &object.type() == &types().dressing};
    if (const auto* styled = object.typeAs<Styled>()) {
        const BuildingPtr building = layer->building(object.id());
        const QString own = object.get(styled->style);
        return {own.isEmpty() && building ? building->site.styleId : own, false, object.id()};
    }
    const Property* choice = choiceOfRules(object, types().dressing);
    if (!choice)
        return {};
    if (const auto& chosen = std::get<QString>(object.value(choice->index)); !chosen.isEmpty())
        return {chosen, true, object.id()};
    for (const auto& [key, dressing] : layer->dressings()) {
        if (dressing->streetId == object.id())
            return {dressing->sourceId, true, object.id()};
    }
    return {};
}

void RulesPanel::follow()
{
    const Topic topic = isInSight() ? topicOfSelection() : Topic();
    const bool isOther = topic.rulesId != m_topic.rulesId;
    if (isOther)
        handOver();
    m_topic = topic;
    showText();
    if (isOther)
        m_edit->moveCursor(QTextCursor::Start);
    tryOut();
}

void RulesPanel::showText()
{
    const Object own = m_workspace.document().find(m_topic.rulesId);
    const auto* type = own.typeAs<RulesType>();
    const RuleSetPtr shipped = type ? nullptr : shippedRules(m_topic.rulesId);
    const bool isInFile = type && own.get(type->rules).isEmpty() && !own.get(type->ruleFile).isEmpty();
    const Result<QString> text = type ? ruleTextOf(m_workspace.document(), own) : (shipped ? shipped->text : QString());
    if (const QString stored = text ? *text : QString(); std::exchange(m_stored, stored) != stored)
        m_edit->replaceText(stored);

    if (shipped)
        m_title->setText(tr("Standard rules: %1").arg(shippedLabel(m_topic.rulesId)));
    else if (type)
        m_title->setText(isInFile ? tr("From the file %1").arg(own.get(type->ruleFile)) : own.title());
    else
        m_title->setText(tr("Select a district, a building, a street or a style to see its rules."));
    m_edit->setReadOnly(!type || isInFile);
    m_own->setVisible(shipped || isInFile);
    m_another->setVisible(shipped || type);
}

void RulesPanel::handOver()
{
    m_pause.stop();
    Object own = m_workspace.document().find(m_topic.rulesId);
    const auto* type = own.typeAs<RulesType>();
    if (!m_edit->document()->isModified() || !type)
        return;
    m_edit->document()->setModified(false);
    if (m_edit->toPlainText() == m_stored)
        return;
    // No text at all would bring the standard rules back.
    m_stored = m_edit->document()->isEmpty() ? QString("\n") : m_edit->toPlainText();
    m_workspace.history().edit(tr("Edit the Rules of “%1”").arg(own.title()),
                               [&](Document& document) { document.put(own.set(type->rules, m_stored)); });
}

void RulesPanel::makeOwn()
{
    const RulesType& type = m_topic.isForStreets ? types().dressing : types().style;
    Object user = m_workspace.find(m_topic.userId);
    m_workspace.history().edit(m_own->text(), [&](Document& document) {
        if (Object own = document.find(m_topic.rulesId); own.typeAs<RulesType>()) {
            document.put(own.set(type.rules, m_stored));
            return;
        }
        const Object copy = document.create(type, document.unusedName(shippedLabel(m_topic.rulesId)))
                                .set(type.basedOn, m_topic.rulesId);
        document.put(copy);
        if (user)
            document.put(user.setValue(choiceOfRules(user, type)->index, copy.id()));
    });
    follow();
    m_edit->setFocus();
}

void RulesPanel::tryOut()
{
    m_tried = m_edit->toPlainText();
    const WorldPtr world = m_workspace.world();
    if (m_topic.rulesId.isEmpty()) {
        m_worker.cancel();
        if (isInSight())
            m_preview->setModel(nullptr);
        m_edit->markMistake({});
        m_verdict->clear();
        return;
    }
    const Objects setters{m_workspace.find(m_topic.rulesId), m_workspace.find(m_topic.userId)};
    m_worker.submit([this, world, setters, text = m_tried, topic = m_topic, seed = m_seed](const Job& job) {
        const BuildingsLayer& layer = *world->layer<BuildingsLayer>();
        const RuleSet rules(text, layer.rules().supplies());
        const BuildingPtr lot = lotToTry(layer, topic.rulesId, topic.userId);
        Brief brief = topic.isForStreets ? sampleVerge(seed) : rules.sample(seed);
        if (lot)
            brief = lot->brief;
        if (lot && seed > 0)
            brief.seed = hashOf(brief.seed, seed);
        brief.settings.insert(rules.settingsFrom(setters));
        job.deliver([this, text, sample = Sample(rules, brief)] {
            if (text == m_tried)
                showSample(sample);
        });
    });
}

void RulesPanel::showSample(const Sample& sample)
{
    m_edit->markMistake(sample.failure ? sample.failure->place : Place());
    m_verdict->setProperty("tone", sample.failure ? "error" : "quiet");
    m_verdict->setWordWrap(sample.failure.has_value());
    m_verdict->style()->polish(m_verdict);
    if (sample.failure) {
        // The last that worked stays in the preview, so that it does not flicker with each half-typed word.
        m_verdict->setText(
            tr("<a href='#'>Line %1</a>: %2")
                .arg(QString::number(sample.failure->place.line), sample.failure->message().toHtmlEscaped()));
        return;
    }
    Tallies tallies;
    addReports(tallies, sample.reports);
    QStringList parts;
    for (const auto& [key, tally] : tallies)
        parts << tr("%1: %2").arg(labelOfName(key), summaryOf(tally));
    m_verdict->setText(parts.isEmpty() ? tr("No mistakes.") : parts.mid(0, 8).join(" · ").toHtmlEscaped());
    m_preview->replaceModel(sample.model);
}

} // namespace ww::buildings
