#pragma once

#include "core/Surface.h"
#include "road/SurveyTypes.h"
#include "road/lanes/ReferenceLine.h"

/// Roads lane by lane, in OpenDRIVE's terms: s runs along the reference line, and t to its left. Lanes on the left have
/// the ids 1, 2, 3 outwards, and those on the right -1, -2, -3.
namespace ww::road {

inline constexpr int none = -1;
inline constexpr double kerbHeight = 0.12;

enum class Marking { None, Dashed, Solid };

/// A line as a file has it, from `s` after the start of its section.
struct Mark {
    double s = 0.0;
    QString kind;
    QString colour = "standard";
    std::optional<double> width;
    std::optional<double> height;
    bool isBold = false;
    QString laneChange;

    /// What it tells a driver.
    [[nodiscard]] Marking marking() const;
};

struct Lane {
    enum class Use { Driving, Pavement, Shoulder, Other };

    int id = 0;
    Use use = Use::Driving;
    Profile width;                   ///< From the start of its section.
    Marking marking = Marking::None; ///< At its outer edge.
    double height = 0.0;             ///< Over the road's surface.
    /// The ids of the lanes that it meets at its section's start and end; 0 if none, or if a junction decides.
    std::array<int, 2> links{};

    // Only a surveyed road's lanes have these.
    QString kind;
    std::vector<Mark> marks;
    double speedLimit = 0.0; ///< If it is not its road's.
    bool isLevel = false;
};

struct LaneSection {
    double s = 0.0;
    Marking centre = Marking::None;
    std::vector<Lane> lanes; ///< By id, from right to left.
    std::vector<Mark> centreMarks;

    [[nodiscard]] const Lane* find(int id) const;
    [[nodiscard]] bool isDriven(int id) const { return find(id) && find(id)->use != Lane::Use::Pavement; }
    /// With several lanes each way, one line would not tell which is the middle.
    [[nodiscard]] bool hasDoubleCentre() const
    {
        return centre == Marking::Solid && isDriven(1) && isDriven(-1) && (isDriven(2) || isDriven(-2));
    }
};

/// The kind of a road and its limit, from `s` on.
struct Reach {
    double s = 0.0;
    QString kind;
    double speedLimit = 0.0;
};

/// What one end of a road meets: another road, a junction, or nothing.
struct Link {
    int road = none;
    End end = End::Start; ///< Of that road.
    int junction = none;
};

struct Road {
    QString id;
    QString streetId; ///< Of the object that it is a part of; empty within a junction.
    QString name;
    int junction = none; ///< If it is one of a junction's connecting roads.
    bool isRing = false; ///< It is a part of a roundabout.
    Hand traffic = Hand::Right;
    double speedLimit = 0.0;
    ReferenceLine line;
    Profile elevation;
    Profile banking; ///< In radians, positive when the left side is higher.
    Profile laneOffset;
    std::vector<LaneSection> sections;
    std::array<Link, 2> links;  ///< By End.
    std::vector<Reach> reaches; ///< None within a drawn junction.
    QString number;             ///< Its id in OpenDRIVE.
    bool isSurveyed = false;

    [[nodiscard]] double length() const { return line.length(); }
    [[nodiscard]] Link& link(End end) { return links.at(static_cast<std::size_t>(end)); }
    [[nodiscard]] const Link& link(End end) const { return links.at(static_cast<std::size_t>(end)); }
    [[nodiscard]] Range extentOf(std::size_t section) const;
    [[nodiscard]] std::size_t sectionAt(End end) const { return end == End::Start ? 0 : sections.size() - 1; }
    [[nodiscard]] std::size_t sectionOf(double s) const;
    [[nodiscard]] double sAt(End end) const { return end == End::Start ? 0.0 : length(); }
    [[nodiscard]] double limitOf(const Lane& lane, double s) const;
    /// Whether any traffic goes towards that end.
    [[nodiscard]] bool leadsTo(End end) const;
    /// Whether a lane's traffic goes the way of s.
    [[nodiscard]] bool isForward(int laneId) const { return (laneId < 0) == (traffic == Hand::Right); }

    /// The t of a lane's right and left edges. The id 0 gives the centre line.
    [[nodiscard]] Range edgesOf(std::size_t section, int laneId, double s) const;
    /// The same for all that is paved, or for those of its carriageway.
    [[nodiscard]] Range edges(std::size_t section, double s, bool withPavements) const;
    [[nodiscard]] MapPoint pointAt(double s, double t) const;

    /// A part of it, laid evenly along another line.
    [[nodiscard]] Road stretched(Range part, ReferenceLine along) const;
};

/// What a driver who comes to a junction has to do. Those that go first come first.
enum class Sign { Priority, None, GiveWay, Stop, Lights };

struct Junction {
    struct Connection {
        int incoming = none;
        int connecting = none;
        End end = End::Start; ///< Of the connecting road.
        std::vector<std::pair<int, int>> lanes;
        QString id;
        bool isImplied = false; ///< The way back through a direct junction, which a file does not list.
    };
    struct Approach {
        int road = none;
        End end = End::Start;
        Sign sign = Sign::None;
        std::uint64_t phases = 0; ///< A bit for each phase in which it has green.
    };

    QString id;
    QString title;
    std::vector<Connection> connections;
    std::vector<Approach> approaches;
    /// Of traffic lights: each phase's seconds of green.
    std::vector<double> phases;
    double amber = 3.0;
    double offset = 0.0;
    QString number;        ///< Its id in OpenDRIVE.
    bool isDirect = false; ///< Its roads meet each other, with none between.
};

} // namespace ww::road
