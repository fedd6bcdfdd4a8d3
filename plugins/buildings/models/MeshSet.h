#pragma once

#include "buildings/shapes/Sink.h"

namespace ww::buildings {

/// A mesh for each finish and picture, in the axes of a model. As a sink it makes a building as it is seen close up.
class MeshSet final : public Sink
{
public:
    void addFacet(const Facet& facet) override { addFace(facet.corners, facet.normal, facet.look); }
    void addModel(const Forms& model, const glm::mat4x3& placing, const Colour& tint) override
    {
        addCopy(*model.whole(), placing, tint);
    }
    [[nodiscard]] bool wantsLettering() const override { return true; }

    void addFace(Corners corners, const Point& normal, const Look& look);
    /// If it `isPlain`, all of it but its foliage goes into the matte mesh.
    void addCopy(const Model& model, const glm::mat4x3& placing, const Colour& tint, bool isPlain = false);
    /// Leaves the set empty.
    [[nodiscard]] Model::Meshes take();

private:
    Mesh& meshFor(Finish finish, const std::shared_ptr<const Texture>& texture, bool isTwoSided = false);

    Model::Meshes m_meshes;
};

} // namespace ww::buildings
