#include "render/TileNode.h"

#include "render/Shading.h"

namespace ww {
namespace {

/// For what a shader moves, so that its vertices do not tell where it is.
void setBounds(osg::Drawable& drawable, const osg::BoundingBox& bounds)
{
    drawable.setComputeBoundingBoxCallback(new osg::Drawable::ComputeBoundingBoxCallback);
    drawable.setInitialBound(bounds);
}

void chooseShading(osg::StateSet& state, const Tile& tile)
{
    if (tile.detail.cells <= TileDetail().cells)
        state.setDefine(tile.key.level <= 3 ? "QUICK_NEAR" : "QUICK_FAR");
    if (tile.depths.high > 0.0)
        state.setDefine(tile.depths.low > 12.0 ? "DEEP" : "WATER");
    if (!tile.photo.isNull()) {
        state.setDefine("PHOTO");
        state.setTextureAttribute(drawables::PictureUnit, drawables::clampedTexture(tile.photo));
        shading::setUniform(state, "photoInset", 0.5 / tile.photo.width());
    }
}

} // namespace

TileNode::TileNode(const Tile& tile, const Tiling& tiling, const std::shared_ptr<GroundBuffers>& buffers)
    : m_stands(tile.stands.size())
{
    using drawables::toOsg;
    osg::StateSet* state = m_ground->getOrCreateStateSet();
    state->addUniform(m_eye);
    state->addUniform(m_place);
    const Range blend = tile.detail.blendRange(tiling, tile.key.level);
    state->addUniform(new osg::Uniform("blendRange", toOsg(glm::vec2(blend.low, blend.high))));

    // The ground finds where in the tile it is from its texture coordinates, and a plant from its foot.
    const osg::ref_ptr mesh = new GroundMesh(tile, buffers);
    const TextureFrame texture(tiling, tile.key);
    const glm::mat2 toShare = glm::inverse(texture.sides);
    osg::StateSet& own = *mesh->getOrCreateStateSet();
    own.addUniform(new osg::Uniform("textureCorner", toOsg(glm::vec2(texture.corner))));
    own.addUniform(new osg::Uniform("textureToShare", toOsg(glm::vec4(toShare[0], toShare[1]))));
    chooseShading(own, tile);
    const std::array sides = tiling.sidesOf(tile.key);
    const glm::dmat3 shares =
        glm::transpose(glm::inverse(glm::dmat3(sides[0], sides[1], glm::cross(sides[0], sides[1]))));
    if (tiling.sphere() && tile.depths.high > 0.0) {
        const glm::dmat2x3 growth = glm::dmat2x3(shares) * glm::transpose(texture.sides);
        shading::setUniform(own, "textureAcross", growth[0]);
        shading::setUniform(own, "textureAlong", growth[1]);
    }
    if (!tile.stands.empty()) {
        shading::setUniform(*state, "shareAcross", shares[0]);
        shading::setUniform(*state, "shareAlong", shares[1]);
    }

    m_ground->setMatrix(toOsg(Pose{tile.origin}));
    m_ground->addChild(mesh);
    m_scatter->setMatrix(m_ground->getMatrix());
    m_scatter->setStateSet(state);
}

int TileNode::update(const Tile& tile, const Seen& seen, drawables::Models& models)
{
    const Vec3 local = seen.eye - tile.origin;
    m_eye->set(drawables::toOsg(local));
    m_place->set(drawables::toOsg(glm::vec4(seen.place, seen.youth)));
    int inRange = 0;
    for (std::size_t i = 0; i < m_stands.size(); ++i) {
        const TileStand& stand = tile.stands[i];
        const double distance =
            std::max(glm::distance(local, glm::clamp(local, stand.bounds.low, stand.bounds.high)), seen.altitude);
        const auto count =
            static_cast<int>(std::ranges::partition_point(
                                 stand.copies, [&](const TileStand::Copy& copy) { return copy.foot.w > distance; })
                             - stand.copies.begin());
        const double remoteness = distance / std::max(stand.fullReach, 40.0 * stand.size);
        const std::size_t wanted = std::size_t(remoteness > 0.08) + std::size_t(remoteness > 0.26);
        inRange += count;

        auto& forms = m_stands[i].forms;
        if (count > 0 && !forms.at(wanted))
            m_scatter->addChild(forms.at(wanted) =
                                    makeForm(stand, m_stands[i], models.nodeOf(stand.forms.models.at(wanted))));
        for (std::size_t form = 0; form < Forms::count; ++form) {
            if (forms.at(form))
                forms.at(form)->setNodeMask(form == wanted && count > 0 ? ~0U : 0U);
        }
        for (unsigned mesh = 0; count > 0 && mesh < forms.at(wanted)->getNumChildren(); ++mesh)
            forms.at(wanted)->getChild(mesh)->asGeometry()->getPrimitiveSet(0)->setNumInstances(count);
    }
    return inRange;
}

osg::ref_ptr<osg::Group> TileNode::makeForm(const TileStand& stand, StandNode& node, const osg::Group& model)
{
    using namespace drawables;
    if (!node.copies.front()) {
        node.copies = {arrayOf(stand.copies, &TileStand::Copy::foot), arrayOf(stand.copies, &TileStand::Copy::shift),
                       arrayOf(stand.copies, &TileStand::Copy::turn)};
        // Otherwise they would join the buffer of the model, which all tiles share.
        const osg::ref_ptr buffer = new osg::VertexBufferObject;
        for (const osg::ref_ptr<osg::Array>& array : node.copies)
            array->setVertexBufferObject(buffer);
    }
    const Box bounds = stand.bounds.grown(3.0 * stand.size);
    osg::ref_ptr form = new osg::Group;
    form->getOrCreateStateSet()->addUniform(new osg::Uniform("fullReach", static_cast<float>(stand.fullReach)));
    for (unsigned mesh = 0; mesh < model.getNumChildren(); ++mesh) {
        const osg::Geometry& single = *model.getChild(mesh)->asGeometry();
        const osg::ref_ptr many = new osg::Geometry(single);
        const auto& indices = static_cast<const osg::DrawElementsUInt&>(*single.getPrimitiveSet(0));
        many->setPrimitiveSet(0, new osg::DrawElementsUInt(GL_TRIANGLES, indices.begin(), indices.end()));
        for (const Attribute attribute : {Foot, Shift, Turn})
            many->setVertexAttribArray(attribute, node.copies.at(attribute - Foot));
        setBounds(*many, {toOsg(bounds.low), toOsg(bounds.high)});
        form->addChild(many);
    }
    return form;
}

} // namespace ww
