#include "systems/running/Answers.h"

#include "core/Hash.h"
#include "systems/running/Troop.h"

#include <numeric>

namespace ww::systems {
namespace {

/// Of no values at all, each fold is 0.
struct Tally {
    double count = 0.0;
    double sum = 0.0;
    double least = infinity;
    double most = -infinity;

    void add(double value)
    {
        count += 1.0;
        sum += value;
        least = std::min(least, value);
        most = std::max(most, value);
    }

    [[nodiscard]] static Tally of(std::span<const double> values)
    {
        Tally tally;
        for (const double value : values)
            tally.add(value);
        return tally;
    }

    [[nodiscard]] double operator[](Fold fold) const
    {
        return count == 0.0 ? 0.0 : std::array{count, sum, sum / count, least, most}[std::size_t(fold)];
    }
};

double degreesOf(const Vec2& way)
{
    const double degrees = glm::degrees(std::atan2(way.x, way.y));
    return degrees < 0.0 ? degrees + 360.0 : degrees;
}

std::vector<std::uint32_t> allRowsOf(const Herd& herd)
{
    std::vector<std::uint32_t> rows(herd.size());
    std::iota(rows.begin(), rows.end(), 0U);
    return rows;
}

/// A reach that is negative or no number takes in nobody else.
double usable(double reach)
{
    return reach > 0.0 ? reach : 0.0;
}

template <typename Use>
void forEachWithin(const Neighbours& neighbours, const Vec2& at, double reach, const Use& use)
{
    neighbours.forRuns(at, reach, [&, most = reach * reach](std::uint32_t begin, std::uint32_t end, const Vec2& from) {
        for (std::uint32_t slot = begin; slot < end; ++slot) {
            const Vec2 way = neighbours.places[slot] - from;
            use(slot, glm::dot(way, way) <= most);
        }
    });
}

} // namespace

Bearing bearingTo(const Ecosystem& world, const Goal& goal, const Vec2& from, double reach,
                  std::optional<std::uint32_t> self)
{
    Bearing best;
    if (goal.kind == Goal::Kind::Agents) {
        const Herd& herd = world.herds[goal.index];
        best.row = herd.neighbours(reach).nearest(from, reach,
                                                  [&](std::uint32_t row, double /*square*/) { return row != self; });
        best.way = best.row ? world.arena.offset(from, herd.place(*best.row)) : best.way;
        best.distance = best.row ? glm::length(best.way) : infinity;
    }
    for (const Area& spot : goal.spots) {
        const Vec2 way =
            world.arena.offset(from, glm::mix(spot.from, spot.to, closestOnSegment(from, spot.from, spot.to)));
        if (const double distance = glm::length(way) - spot.radius; distance <= reach && distance < best.distance)
            best = {way, distance};
    }
    return best;
}

Vec2 Answers::placeOf(std::size_t asker) const
{
    return m_isForCells ? m_world.arena.middleOf(asker) : m_askers.herd->place(m_askers.rows[asker]);
}

std::optional<std::uint32_t> Answers::selfIn(const Herd& herd, std::size_t asker) const
{
    return &herd == m_askers.herd ? std::optional(m_askers.rows[asker]) : std::nullopt;
}

void Answers::answer(std::size_t number, const Arguments& arguments, std::span<double> answers) const
{
    const Question& question = m_world.program.questions[number];
    using enum Question::Kind;
    switch (question.kind) {
    case Random:
    case Draw:
        return draw(question, arguments, answers);
    case Lookup:
        std::ranges::transform(arguments[0], answers.begin(),
                               [&](double x) { return m_world.program.lookups[question.subject].at(x); });
        return;
    case Delay:
    case History:
        std::ranges::transform(arguments[0], arguments[1], answers.begin(),
                               [&](double a, double b) { return past(question, a, b); });
        return;
    case Gather:
        if (question.isPaired)
            return gatherPaired(question, arguments, answers);
        return arguments.all.empty() ? gatherAll(question, answers) : gatherNear(question, arguments[0], answers);
    case Nearest:
        return answerOfNearest(question, answers);
    case Distance:
    case Bearing:
        return answerOfGoal(question, answers);
    case Ground:
    case Slope:
    case Water:
    case FieldAt:
        return answerOfPlaces(question, arguments, answers);
    case FieldFold:
        std::ranges::fill(answers, Tally::of(m_world.fields[question.subject])[question.fold]);
        return;
    default:
        return answerOfSelf(question, answers);
    }
}

void Answers::answerOfSelf(const Question& question, std::span<double> answers) const
{
    const auto each = [answers](auto of) {
        for (std::size_t asker = 0; asker < answers.size(); ++asker)
            answers[asker] = of(asker);
    };
    const auto columnIn = [&](const Party& party, std::size_t index) {
        return [&party, &numbers = (*party.herd)[index]](std::size_t asker) { return numbers[party.rows[asker]]; };
    };
    using enum Question::Kind;
    switch (question.kind) {
    case OthersColumn:
        return each(columnIn(m_others, question.subject));
    case AskersColumn:
        return each([own = columnIn(m_outer, question.subject)(0)](std::size_t /*asker*/) { return own; });
    case Heading:
        return each([&](std::size_t asker) { return degreesOf(m_askers.herd->heading(m_askers.rows[asker])); });
    case Age:
        return each([&, born = columnIn(m_askers, column::Born)](std::size_t asker) {
            return m_world.timeAt(m_world.steps) - born(asker);
        });
    case CellX:
    case CellY:
        return each([&](std::size_t asker) { return placeOf(asker)[int(question.kind == CellY)]; });
    case FieldHere:
        return each([&, &cells = m_world.fields[question.subject]](std::size_t asker) {
            return cells[m_isForCells ? asker : m_world.arena.cellAt(placeOf(asker))];
        });
    default:
        return each(columnIn(m_askers, question.subject));
    }
}

void Answers::answerOfPlaces(const Question& question, const Arguments& arguments, std::span<double> answers) const
{
    const Arena& arena = m_world.arena;
    std::ranges::transform(arguments[0], arguments[1], answers.begin(), [&](double x, double y) {
        if (!std::isfinite(x + y))
            return std::nan("");
        const Vec2 xy = arena.inside({x, y});
        if (question.kind == Question::Kind::FieldAt)
            return m_world.fields[question.subject][arena.cellAt(xy)];
        if (question.kind == Question::Kind::Water)
            return m_world.topAt(xy) - arena.heightAt(xy);
        return question.kind == Question::Kind::Slope ? arena.slopeAt(xy) : arena.heightAt(xy);
    });
}

void Answers::answerOfGoal(const Question& question, std::span<double> answers) const
{
    const Goal& goal = question.goal;
    for (std::size_t asker = 0; asker < answers.size(); ++asker) {
        Bearing found;
        if (goal.kind == Goal::Kind::Other) {
            found.way = m_world.arena.offset(placeOf(asker), m_others.herd->place(m_others.rows[asker]));
            found.distance = glm::length(found.way);
        } else {
            found =
                bearingTo(m_world, goal, placeOf(asker), infinity,
                          goal.kind == Goal::Kind::Agents ? selfIn(m_world.herds[goal.index], asker) : std::nullopt);
        }
        answers[asker] =
            question.kind == Question::Kind::Distance ? std::max(found.distance, 0.0) : degreesOf(found.way);
    }
}

void Answers::draw(const Question& question, const Arguments& arguments, std::span<double> answers) const
{
    if (question.kind == Question::Kind::Draw) {
        const double interval =
            std::floor((double(m_world.steps) + 0.5) * m_world.program.clock.dt / m_world.values[question.subject]);
        answers[0] = double(drawn(hashOf(m_world.seed, question.salt, interval), 0.0) < arguments[0][0]);
        return;
    }
    const std::uint64_t stream = hashOf(m_world.seed, m_world.steps, question.salt);
    for (std::size_t asker = 0; asker < answers.size(); ++asker) {
        const double share =
            drawn(stream, m_askers.herd ? (*m_askers.herd)[column::Serial][m_askers.rows[asker]] : double(asker));
        answers[asker] = arguments.all.empty() ? share : glm::mix(arguments[0][asker], arguments[1][asker], share);
    }
}

double Answers::past(const Question& question, double first, double second) const
{
    const double dt = m_world.program.clock.dt;
    const auto last = double(m_world.log.steps() - 1);
    const auto stepOf = [&](double ago) { return double(m_world.steps) - std::round(ago / dt); };
    if (std::isnan(first + second))
        return first + second;
    if (question.kind == Question::Kind::Delay) {
        const double step = std::min(stepOf(first), double(m_world.steps - 1));
        return step < 0.0 ? second : m_world.logged(qint64(step), question.subject);
    }
    if (last < 0.0)
        return question.fold == Fold::Sum ? 0.0 : m_world.values[question.subject];
    // The present is still being worked out, so the past ends a step ago.
    const auto within = [&](double ago) {
        return qint64(std::clamp(stepOf(ago), 0.0, std::max(double(m_world.steps - 1), 0.0)));
    };
    Tally tally;
    for (qint64 step = within(std::max(first, second)); step <= within(std::min(first, second)); ++step)
        tally.add(m_world.logged(step, question.subject));
    return tally[question.fold] * (question.fold == Fold::Sum ? dt : 1.0);
}

std::vector<double> Answers::inner(const Question& question, std::span<const std::uint32_t> rows,
                                   std::size_t asker) const
{
    Answers answers(m_world, {&m_world.herds[question.subject], rows});
    if (question.isPaired)
        answers.m_outer = {m_askers.herd, m_askers.rows.subspan(asker, 1)};
    std::vector<double> results(rows.size());
    question.inner.evaluate(m_world.values, &answers, results);
    return results;
}

void Answers::gatherAll(const Question& question, std::span<double> answers) const
{
    std::ranges::fill(answers,
                      Tally::of(inner(question, allRowsOf(m_world.herds[question.subject]), 0))[question.fold]);
}

void Answers::gatherNear(const Question& question, std::span<const double> reaches, std::span<double> answers) const
{
    const Herd& herd = m_world.herds[question.subject];
    const Neighbours& neighbours = herd.neighbours(usable(reaches.front()));
    const std::vector<double> values =
        question.fold == Fold::Count ? std::vector<double>() : inner(question, neighbours.rows, 0);
    inBatches(answers.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t asker = begin; asker < end; ++asker) {
            const std::optional<std::uint32_t> self = selfIn(herd, asker);
            if (question.fold == Fold::Count) {
                int count = -int(self.has_value());
                forEachWithin(neighbours, placeOf(asker), usable(reaches[asker]),
                              [&](std::uint32_t /*slot*/, bool isIn) { count += int(isIn); });
                answers[asker] = count;
                continue;
            }
            Tally tally;
            forEachWithin(neighbours, placeOf(asker), usable(reaches[asker]), [&](std::uint32_t slot, bool isIn) {
                if (isIn && neighbours.rows[slot] != self)
                    tally.add(values[slot]);
            });
            answers[asker] = tally[question.fold];
        }
    });
}

void Answers::gatherPaired(const Question& question, const Arguments& arguments, std::span<double> answers) const
{
    const Herd& herd = m_world.herds[question.subject];
    std::vector<std::uint32_t> rows = allRowsOf(herd);
    for (std::size_t asker = 0; asker < answers.size(); ++asker) {
        if (!arguments.all.empty()) {
            const double reach = usable(arguments[0][asker]);
            const Neighbours& neighbours = herd.neighbours(reach);
            rows.clear();
            forEachWithin(neighbours, placeOf(asker), reach,
                          [&, self = selfIn(herd, asker)](std::uint32_t slot, bool isIn) {
                              if (isIn && neighbours.rows[slot] != self)
                                  rows.push_back(neighbours.rows[slot]);
                          });
        }
        answers[asker] = Tally::of(inner(question, rows, asker))[question.fold];
    }
}

void Answers::answerOfNearest(const Question& question, std::span<double> answers) const
{
    const Herd& herd = m_world.herds[question.subject];
    for (std::size_t asker = 0; asker < answers.size(); ++asker) {
        const std::optional<std::uint32_t> row =
            bearingTo(m_world, {Goal::Kind::Agents, question.subject}, placeOf(asker), infinity, selfIn(herd, asker))
                .row;
        answers[asker] = row ? inner(question, {&*row, 1}, asker).front() : 0.0;
    }
}

} // namespace ww::systems
