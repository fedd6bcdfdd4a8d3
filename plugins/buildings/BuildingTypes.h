#pragma once

#include "extension/Settings.h"
#include "path/PathTypes.h"

namespace ww::buildings {

/// The properties of anything that rules build on.
struct Styled {
    Field<QString> style;
    Field<int> seed;
};

/// Those of anything that is divided into lots.
struct Zoned : Styled {
    Field<QString> mixedWith;
    Field<double> mixedShare;
    Field<std::optional<double>> lotWidth;
    Field<std::optional<double>> lotDepth;
};

template <typename Base>
struct ZonedType : Base, Zoned {
protected:
    using Base::Base;
    void declareZoning();
};

/// It takes the block that it stands in.
struct DistrictType final : ZonedType<LocatedType> {
    DistrictType();
};

/// Its points are the corners of an outline.
struct DistrictOutlineType final : ZonedType<PathType> {
    DistrictOutlineType();

    [[nodiscard]] bool branchesSmoothly() const override { return false; }
};

/// A district makes up its lots. One is in the document only once it has been changed.
struct LotType final : ObjectType, Styled {
    LotType();

    Field<QString> district;
    Field<QString> houseNumber;
    Field<bool> isVacant;
};

/// One that stands by itself, or has come from a map.
struct BuildingType final : PlacedType, Styled {
    BuildingType();

    Field<double> width;
    Field<double> depth;
    Field<QString> footprint;
    Field<QString> street;
    Field<QString> houseNumber;
};

/// The scenario's own picture, for rules to put on walls and roofs.
struct PictureType final : ObjectType {
    PictureType();

    Field<QString> file;
    Field<double> width;
    Field<double> height;
};

/// The scenario's own rules, for buildings or for streets.
struct RulesType final : ObjectType {
    RulesType(TypeInfo info, const QList<Choice>& shipped);

    /// Of these, the last that is set counts.
    Field<QString> basedOn;
    Field<QString> ruleFile;
    Field<QString> rules;
};

/// Asks for the town to be coloured by a report. It is a way of looking, and is never saved.
struct ColouringType final : ObjectType {
    static constexpr auto id = "(colouring)";

    ColouringType();

    Field<QString> report;
};

struct Types {
    Types();

    DistrictType district;
    DistrictOutlineType outline;
    LotType lot;
    BuildingType building;
    PictureType picture;
    RulesType style;
    RulesType dressing;
    ColouringType colouring;

    /// Those that files can hold.
    [[nodiscard]] QList<const ObjectType*> saved() const
    {
        return {&style, &dressing, &picture, &district, &outline, &lot, &building};
    }
};

[[nodiscard]] const Types& types();

} // namespace ww::buildings
