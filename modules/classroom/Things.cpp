#include "classroom/Things.h"

#include "classroom/Protocol.h"
#include "core/Hash.h"
#include "sim/System.h"

namespace ww::classroom {
namespace {

/// Seven bits a byte, with the sign in the lowest.
void putNumber(QByteArray& bytes, qint64 number)
{
    auto rest = quint64(number) << 1U ^ quint64(number < 0 ? -1 : 0);
    for (; rest >= 128; rest >>= 7U)
        bytes += char(rest | 128U);
    bytes += char(rest);
}

struct NumberReader {
    QByteArrayView rest;
    bool isWhole = true;

    qint64 next()
    {
        quint64 bits = 0;
        for (unsigned shift = 0; shift < 64 && !rest.isEmpty(); shift += 7) {
            const auto byte = quint8(rest.front());
            rest = rest.sliced(1);
            bits |= quint64(byte & 127U) << shift;
            if (byte < 128)
                return qint64(bits >> 1U ^ (0 - (bits & 1U)));
        }
        isWhole = false;
        return 0;
    }
    /// Of what takes at least a byte each.
    qsizetype count()
    {
        const qint64 number = next();
        isWhole = isWhole && number >= 0 && number <= rest.size();
        return isWhole ? number : 0;
    }
};

qint64 steps(double value)
{
    constexpr double most = 1e15;
    return std::isfinite(value) ? std::llround(std::clamp(value, -most, most)) : 0;
}

void place(Thing& thing, const Pose& pose)
{
    for (int axis = 0; axis < 3; ++axis)
        thing.numbers.at(Thing::X + axis) = steps(pose.position[axis] * thing.stepsPerMetre());
    const Rotation& turn = pose.rotation;
    for (std::size_t part = Thing::TurnX; const double value : {turn.x, turn.y, turn.z, turn.w})
        thing.numbers.at(part++) = steps(value * thing.stepsPerUnitTurn());
}

Thing thingOf(const Instance& instance, quint32 model)
{
    Thing thing{Seat::targetOf(instance.objectId, instance.seat), instance.serial, {model}};
    place(thing, instance.pose);
    thing.numbers[Thing::Scale] = steps(instance.scale * 1000.0);
    thing.numbers[Thing::Nearest] = steps(instance.nearest);
    thing.numbers[Thing::Furthest] = steps(instance.furthest);
    return thing;
}

Thing thingOf(const Lamp& lamp)
{
    Thing thing;
    place(thing, {lamp.position, Rotation(Vec3(0.0, 1.0, 0.0), glm::normalize(lamp.direction))});
    const glm::ivec3 bytes(glm::clamp(lamp.colour, 0.0F, 1.0F) * 255.0F);
    thing.numbers[Thing::Scale] = steps(lamp.radius * 1000.0);
    thing.numbers[Thing::Tint] = (bytes.r * 256 + bytes.g) * 256 + bytes.b;
    thing.numbers[Thing::Furthest] = steps(lamp.range);
    return thing;
}

/// Like numbers stand together, which is what lets them be deflated.
QByteArray changesBetween(const Things& before, const Things& after)
{
    struct List {
        qint64 count = 0;
        qint64 last = 0;
        QByteArray bytes;

        void add(quint32 number)
        {
            ++count;
            putNumber(bytes, number - std::exchange(last, number));
        }
    };
    List gone;
    List come;
    List changed;
    std::array<QByteArray, Thing::PartCount> columns;
    for (const auto& [number, thing] : before) {
        if (!after.contains(number))
            gone.add(number);
    }
    for (const auto& [number, thing] : after) {
        const auto old = before.find(number);
        if (old == before.end()) {
            const QByteArray object = thing.object.toUtf8();
            come.add(number);
            putNumber(come.bytes, thing.serial);
            putNumber(come.bytes, object.size());
            come.bytes += object;
        } else if (old->second.numbers == thing.numbers) {
            continue;
        }
        changed.add(number);
        for (std::size_t part = 0; part < columns.size(); ++part)
            putNumber(columns.at(part),
                      thing.numbers.at(part) - (old == before.end() ? 0 : old->second.numbers.at(part)));
    }
    QByteArray plain;
    for (const List* list : {&gone, &come, &changed}) {
        putNumber(plain, list->count);
        plain += list->bytes;
    }
    for (const QByteArray& column : columns)
        plain += column;
    return gone.count + changed.count == 0 ? QByteArray() : deflated(plain);
}

} // namespace

QByteArray ThingWriter::advance(const Scene& scene, const ModelIds& idOf)
{
    Things next;
    std::unordered_map<std::uint64_t, quint32> numbers;
    // Those of one object that have no serial number are told apart by their order.
    QHash<QString, quint32> seen;
    const auto add = [&](Thing thing) {
        std::uint64_t key = hashOf(qHash(thing.object), thing.serial, thing.serial == 0 ? ++seen[thing.object] : 0);
        while (numbers.contains(key))
            ++key;
        const auto known = m_numbers.find(key);
        next.emplace(numbers[key] = known == m_numbers.end() ? ++m_lastNumber : known->second, std::move(thing));
    };
    for (const Instance& instance : scene.instances)
        add(thingOf(instance, idOf(instance.model)));
    for (const Lamp& lamp : scene.lamps)
        add(thingOf(lamp));
    m_numbers = std::move(numbers);
    const Things before = std::exchange(m_things, std::move(next));
    return changesBetween(before, m_things);
}

QByteArray ThingWriter::whole() const
{
    return changesBetween({}, m_things);
}

bool readThings(const QByteArray& changes, Things& things)
{
    return changes.isEmpty() || readPlainThings(inflated(changes), things);
}

bool readPlainThings(QByteArrayView plain, Things& things)
{
    NumberReader reader{plain};
    const auto forEachListed = [&reader](const auto& visit) {
        quint32 number = 0;
        for (qsizetype left = reader.count(); left > 0; --left)
            visit(number += quint32(reader.next()));
    };
    forEachListed([&](quint32 number) { things.erase(number); });
    forEachListed([&](quint32 number) {
        const auto serial = quint32(reader.next());
        const qsizetype length = reader.count();
        things[number] = {QString::fromUtf8(reader.rest.first(length)), serial};
        reader.rest = reader.rest.sliced(length);
    });
    std::vector<Thing*> changed;
    forEachListed([&](quint32 number) { changed.push_back(&things[number]); });
    for (std::size_t part = 0; part < Thing::PartCount; ++part) {
        for (Thing* thing : changed)
            thing->numbers.at(part) = qint64(quint64(thing->numbers.at(part)) + quint64(reader.next()));
    }
    return reader.isWhole && reader.rest.isEmpty();
}

} // namespace ww::classroom
