#include "buildings/styles/Sample.h"

#include "buildings/models/MeshSet.h"
#include "buildings/rules/Derivation.h"
#include "buildings/town/Dressing.h"
#include "core/Hash.h"
#include "core/Tr.h"

namespace ww::buildings {

Sample::Sample(const RuleSet& rules, Brief brief)
{
    brief.underlay = std::make_shared<Underlay>();
    MeshSet meshes;
    const Result<QVariantMap> reported =
        rules.program ? derive(*rules.program, rules.supplies, brief, meshes) : rules.program.problem();
    if (reported) {
        reports = *reported;
    } else {
        failure = reported.problem();
        meshes = {};
    }
    derivePlain(brief, meshes, rgb(0x6d8a4a));
    model = std::make_shared<const Model>(meshes.take());
}

Brief sampleVerge(std::uint64_t seed)
{
    constexpr double pavement = 2.2;
    Brief brief = Brief::rectangle(64.0F, static_cast<float>(pavement + Dressing::margin));
    brief.seed = hashOf(seed);
    brief.givens = {{"street.name", Tr::tr("Mill Lane")},
                    {"street.class", "residential"},
                    {"street.speedLimit", 50.0},
                    {"street.pavement", pavement}};
    return brief;
}

} // namespace ww::buildings
