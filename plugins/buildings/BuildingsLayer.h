#pragma once

#include "buildings/styles/RuleBook.h"
#include "buildings/town/Building.h"
#include "buildings/town/Dressing.h"
#include "buildings/town/Tally.h"
#include "buildings/town/Zoning.h"
#include "extension/Layer.h"

namespace ww::buildings {

/// The lots, what stands on them, and what dresses the streets.
class BuildingsLayer final : public Layer
{
public:
    explicit BuildingsLayer(const LayerInput& input);

    [[nodiscard]] Object derived(const QString& id) const override;

    [[nodiscard]] const RuleBook& rules() const { return m_rules; }
    [[nodiscard]] const Zoning& zoning() const { return *m_zoning; }
    /// One for each lot, vacant or not, and each single building. What an edit has not touched is the same pointer as
    /// before.
    [[nodiscard]] const std::vector<BuildingPtr>& buildings() const { return m_buildings; }
    /// Null if there is none.
    [[nodiscard]] BuildingPtr building(const QString& id) const { return m_byId.value(id); }
    /// By their verges' keys.
    [[nodiscard]] const std::map<QString, DressingPtr>& dressings() const { return m_dressings; }

    /// Of one building, or of all of one district or style; of the whole town if the id is empty.
    [[nodiscard]] Tallies buildingTallies(const QString& id = {}) const;
    /// Of one street, or of all that have one dressing; of all streets if the id is empty.
    [[nodiscard]] Tallies streetTallies(const QString& id = {}) const;

private:
    void build(std::vector<Site> sites, const BuildingsLayer* previous);
    void dress(const Document& document, const Land& streets, const BuildingsLayer* previous);
    void publish(const Document& document);

    GroundPtr m_ground;
    RuleBook m_rules;
    std::shared_ptr<const Zoning> m_zoning;
    std::vector<BuildingPtr> m_buildings;
    QHash<QString, BuildingPtr> m_byId;
    std::map<QString, DressingPtr> m_dressings;
};

} // namespace ww::buildings
