#include "classroom/server/Telling.h"
#include "world/debrief/Briefing.h"

namespace ww::classroom {
namespace {

template <typename List, typename Convert>
QJsonArray listOf(const List& list, const Convert& convert)
{
    QJsonArray array;
    for (const auto& each : list)
        array << QJsonValue(convert(each));
    return array;
}

QString wordAt(const char* words, auto index)
{
    return QString(words).section(' ', int(index), int(index));
}

QJsonObject bindingJson(const Binding& binding)
{
    return {{"input", binding.input.toString()},
            {"effect", wordAt("press more less full lever stick", binding.effect)},
            {"vertical", binding.isVertical},
            {"invert", binding.response.isInverted}};
}

QJsonObject actionJson(const Action& action)
{
    // A browser knows a device that is no gamepad by another name and other numbers, and has no chords.
    Bindings bindings = action.bindings;
    bindings.removeIf([](const Binding& each) {
        return each.held || (each.input.source != Input::Source::Key && !each.input.isPads());
    });
    return {{"name", action.name},
            {"label", action.label},
            {"kind", wordAt("button lever axis axes", action.kind)},
            {"controls", QJsonArray{action.control(), action.control(true)}},
            {"least", action.minimum},
            {"most", action.maximum},
            {"notch", action.notch},
            {"repeatsUpTo", action.repeatsUpTo},
            {"bindings", listOf(bindings, bindingJson)}};
}

QJsonObject seatJson(const SharedWorld& world, int seat)
{
    const Cockpit& cockpit = world.cockpitOf(seat);
    QList<Dial> dials = cockpit.dials;
    dials.removeIf([&](const Dial& dial) { return dial.isAid && world.run().recording().isExam; });
    return {{"index", seat},
            {"title", world.simulation().seats()[seat].title},
            {"object", world.simulation().seats()[seat].target},
            {"maps", listOf(cockpit.maps,
                            [](const ActionMap& map) {
                                return QJsonObject{{"mode", map.mode.value_or(0)},
                                                   {"actions", listOf(map.actions, actionJson)}};
                            })},
            {"dials", listOf(dials,
                             [](const Dial& dial) {
                                 return QJsonObject{{"kind", wordAt("gauge number text warning", dial.kind)},
                                                    {"value", dial.value},
                                                    {"label", dial.label},
                                                    {"unit", dial.unit},
                                                    {"factor", dial.factor},
                                                    {"most", dial.most},
                                                    {"mark", dial.mark}};
                             })},
            {"hum", QJsonObject{{"value", cockpit.hum.value},
                                {"hertz", cockpit.hum.hertz},
                                {"hertzEach", cockpit.hum.hertzEach}}}};
}

void addPlayground(QJsonObject& place, const Playground& playground, const ClassRole& role, quint32 helm)
{
    place["handles"] = listOf(playground.handles(), [&](const Playground::Handle& handle) {
        return QJsonObject{{"kind", wordAt("slider button tool agents", handle.kind)},
                           {"id", handle.id},
                           {"label", handle.label},
                           {"least", handle.range.low},
                           {"most", handle.range.high},
                           {"step", handle.step},
                           {"unit", handle.unit},
                           {"allowed", role.may(Right::Use, handle.id) || role.may(Right::Carry, handle.id)}};
    });
    place["levels"] = listOf(playground.levels(), [](const Playground::Level& level) {
        return QJsonObject{{"id", level.id}, {"label", level.label}, {"unit", level.unit}};
    });
    if (const std::optional<Playground::Agent> agent = playground.agent(helm))
        place["helm"] = QJsonObject{{"serial", qint64(helm)}, {"speed", agent->speed}, {"size", agent->size}};
    const Viewpoint overview = playground.overview();
    place["overview"] = QJsonObject{{"at", jsonOf(overview.body.position)}, {"size", overview.size}};
}

} // namespace

QJsonObject placeOf(const Peer& peer)
{
    const SharedWorld* world = peer.feed.world;
    if (!world)
        return {{"type", "nowhere"}};
    const Member* member = peer.feed.through;
    const Recording& recording = world->run().recording();
    const Briefing briefing = Briefing::of(*world->run().world(), recording.setup.exercise);
    const ClassRole role = member ? world->roleOf(*member) : ClassRole();
    QJsonObject place{{"type", "place"},
                      {"title", briefing.title},
                      {"briefing", briefing.text},
                      {"terms", QJsonArray::fromStringList(briefing.objectives + briefing.terms)},
                      {"exam", recording.isExam},
                      {"exercise", recording.setup.exercise},
                      {"seed", QString::number(recording.setup.seed)},
                      {"role", role.title},
                      {"name", member ? member->name : QString()},
                      {"own", member && member == peer.member},
                      {"left_over", member && world->isLeftOver(*member)},
                      {"handles", QJsonArray()},
                      {"levels", QJsonArray()}};
    const World& land = *world->run().world();
    const Box all = land.bounds();
    place["overview"] = QJsonObject{
        {"at", jsonOf(land.ground()->pointAt(land.surface().toMap(all.isEmpty() ? Vec3(0.0) : all.centre()).xy))},
        {"size", all.isEmpty() ? 1000.0 : 2.0 * all.radius()}};
    if (member && member->seat)
        place["seat"] = seatJson(*world, *member->seat);
    if (world->playground())
        addPlayground(place, *world->playground(), role, member ? member->helm : 0);
    return place;
}

QJsonObject chartsOf(const SharedWorld& world)
{
    const auto lineJson = [](const Chart::Line& line) {
        return QJsonObject{{"label", line.label}, {"points", listOf(line.points, [](const Vec2& point) {
                                                       return QJsonArray{QString::number(point.x).toDouble(),
                                                                         QString::number(point.y, 'g', 4).toDouble()};
                                                   })}};
    };
    return {
        {"type", "charts"},
        {"charts", listOf(world.playground() ? world.playground()->charts() : QList<Chart>(), [&](const Chart& chart) {
             return QJsonObject{{"title", chart.title},
                                {"unit", chart.timeUnit},
                                {"from", chart.time.low},
                                {"to", chart.time.high},
                                {"lines", listOf(chart.lines, lineJson)}};
         })}};
}

QJsonObject resultOf(const SharedWorld& world)
{
    const RunSummary summary = RunSummary::of(world.simulation());
    const std::optional<Event> halt = world.simulation().board().halting();
    return {{"title", world.run().recording().exerciseTitle},
            {"outcome", summary.outcomeKey()},
            {"headline", summary.headline()},
            {"text", QStringList{summary.text(), halt ? halt->text : summary.verdict.value_or(Verdict()).reason}
                         .join(' ')
                         .trimmed()},
            {"faults", listOf(summary.faults, [](const Event& fault) { return fault.text; })}};
}

} // namespace ww::classroom
