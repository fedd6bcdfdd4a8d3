#pragma once

#include "document/Document.h"
#include "scene/Forms.h"

#include <map>

namespace ww {

/// A model that has been imported. It is in the library, and shows only where something uses it.
struct ModelType final : ObjectType {
    ModelType()
        : ObjectType(
              {.key = "model",
               .label = Tr::tr("Model"),
               .help = Tr::tr("An imported model. Place it from the library, or choose it in a row or a scatter rule."),
               .group = Tr::tr("Imported models"),
               .file = "scenery.toml",
               .icon = "model"})
    {}

    Field<QString> file = asset({.key = "file",
                                 .label = Tr::tr("File"),
                                 .help = Tr::tr("One of the files that have been imported into the scenario.")});
    Field<std::optional<double>> height =
        optionalNumber({.key = "height",
                        .label = Tr::tr("Height"),
                        .help = Tr::tr("How tall it is. Set this if the file was not made in metres."),
                        .unit = Unit::Metre,
                        .range = {0.01, 2000},
                        .unsetLabel = Tr::tr("As in the file")});
    Field<bool> isLying = flag({.key = "stand_up",
                                .label = Tr::tr("Stand it up"),
                                .help = Tr::tr("For a model that lies on its back, because its file has z up.")});
    Field<double> turn = number({.key = "turn_deg",
                                 .label = Tr::tr("Turn"),
                                 .help = Tr::tr("Turns it clockwise, so that its front is where it is heading."),
                                 .unit = Unit::Degree,
                                 .range = {0, 360},
                                 .fallback = 0.0,
                                 .step = 15.0});
    Field<bool> keepsOrigin =
        flag({.key = "keep_origin",
              .label = Tr::tr("Keep its origin"),
              .help = Tr::tr("Place it by the file’s own origin, and not by the middle of its underside.")});

    /// The declaration of a property that names a stock model or one of these.
    [[nodiscard]] static Property choice(const QString& help, const QString& fallback);
};

[[nodiscard]] const ModelType& modelType();

/// Every model that a document can use: the stock ones and its own. Immutable.
class Shelf
{
public:
    struct Item {
        Forms forms;
        double footRadius = 0.0;
        std::uint64_t signature = 0;
    };

    /// What has not changed is taken from `previous`. A model that is missing or cannot be read is a placeholder.
    explicit Shelf(const Document& document, const Shelf* previous = nullptr);

    /// By an object's id or a stock model's key; null if there is none.
    [[nodiscard]] const Item* find(const QString& name) const;
    [[nodiscard]] const Problems& problems() const { return m_problems; }

private:
    std::map<QString, Item> m_items;
    std::map<QString, Result<ModelPtr>> m_files; ///< By their assets' cache keys.
    Problems m_problems;
};

} // namespace ww
