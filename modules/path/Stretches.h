#pragma once

#include "document/Document.h"
#include "path/PathTypes.h"

namespace ww {

/// A part of a path that does not lie on the ground.
struct Stretch {
    enum class Kind { Bridge, Tunnel };

    QString id;
    Kind kind = Kind::Bridge;
    double from = 0.0;
    double to = 0.0;

    bool operator==(const Stretch&) const = default;
};

/// Its anchor is its middle.
struct StretchType final : AnchoredType {
    StretchType(Stretch::Kind stretchKind, const QString& key, const QString& label, const QString& help)
        : AnchoredType({.key = key,
                        .label = label,
                        .help = help,
                        .group = Tr::tr("Bridges and tunnels"),
                        .file = "structures.toml",
                        .family = family,
                        .icon = key},
                       PathType::family, Tr::tr("Line"), false)
        , kind(stretchKind)
    {}

    static constexpr auto family = "stretch";
    Stretch::Kind kind;
    Field<double> length = number({.key = "length",
                                   .label = Tr::tr("Length"),
                                   .help = Tr::tr("How long it is. Its position is its middle."),
                                   .unit = Unit::Metre,
                                   .range = {10, 60'000},
                                   .fallback = 200.0,
                                   .step = 2.0});
};

[[nodiscard]] const StretchType& bridgeType();
[[nodiscard]] const StretchType& tunnelType();

/// A path's stretches in order, each within the path. Where two overlap the later is shortened, with a warning.
[[nodiscard]] std::vector<Stretch> stretchesOf(const Document& document, const Object& path, Problems& problems);

} // namespace ww
