#include "render/TileNode.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace ww {
namespace {

/// For what a shader moves, so that its vertices do not tell where it is.
void setBounds(osg::Drawable& drawable, const osg::BoundingBox& bounds)
{
    drawable.setComputeBoundingBoxCallback(new osg::Drawable::ComputeBoundingBoxCallback);
    drawable.setInitialBound(bounds);
}

osg::ref_ptr<osg::Texture2D> photoTexture(const QImage& photo)
{
    osg::ref_ptr texture = new osg::Texture2D(drawables::imageOf(photo));
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    texture->setUnRefImageDataAfterApply(true);
    return texture;
}

/// A software renderer prepares triangles on one core, and starts on their pixels only when it is told to.
struct HandOver final : osg::Drawable::DrawCallback {
    void drawImplementation(osg::RenderInfo& info, const osg::Drawable* drawable) const override
    {
        drawable->drawImplementation(info);
        QOpenGLContext::currentContext()->functions()->glFlush();
    }
};

osg::ref_ptr<osg::Geometry> groundOf(const Tile& tile)
{
    using namespace drawables;
    osg::ref_ptr geometry =
        geometryOf(arrayOf(tile.vertices, &GroundVertex::position), arrayOf(tile.vertices, &GroundVertex::normal));
    geometry->setVertexAttribArray(First, arrayOf(tile.vertices, &GroundVertex::place));
    geometry->setVertexAttribArray(Second, arrayOf(tile.vertices, &GroundVertex::cover));
    geometry->setVertexAttribArray(Third, arrayOf(tile.vertices, &GroundVertex::makeup));
    geometry->setVertexAttribArray(ParentPosition, arrayOf(tile.parents, &GroundVertex::position));
    geometry->setVertexAttribArray(ParentNormal, arrayOf(tile.parents, &GroundVertex::normal));
    geometry->setVertexAttribArray(ParentFirst, arrayOf(tile.parents, &GroundVertex::place));
    geometry->setVertexAttribArray(ParentSecond, arrayOf(tile.parents, &GroundVertex::cover));
    geometry->setVertexAttribArray(ParentThird, arrayOf(tile.parents, &GroundVertex::makeup));
    geometry->addPrimitiveSet(new osg::DrawElementsUShort(GL_TRIANGLES, tile.triangles.begin(), tile.triangles.end()));

    osg::BoundingBox bounds;
    Range depths{infinity, -infinity};
    for (const std::vector<GroundVertex>* list : {&tile.vertices, &tile.parents}) {
        for (const GroundVertex& vertex : *list) {
            bounds.expandBy(toOsg(vertex.position));
            depths = {std::fmin(depths.low, vertex.place.w), std::fmax(depths.high, vertex.place.w)};
        }
    }
    setBounds(*geometry, bounds);
    if (tile.detail.cells <= TileDetail().cells) {
        geometry->getOrCreateStateSet()->setDefine(tile.key.level <= 3 ? "QUICK_NEAR" : "QUICK_FAR");
        if ((tile.key.x + 2 * tile.key.y) % 8 == 0)
            geometry->setDrawCallback(new HandOver);
    }
    if (depths.high > 0.0)
        geometry->getOrCreateStateSet()->setDefine(depths.low > 12.0 ? "DEEP" : "WATER");
    if (!tile.photo.isNull()) {
        osg::StateSet& state = *geometry->getOrCreateStateSet();
        const auto side = static_cast<float>(tile.photo.width());
        const float perMetre = (side - 1.0F) / side / static_cast<float>(tile.key.size());
        state.setDefine("PHOTO");
        state.setTextureAttribute(PictureUnit, photoTexture(tile.photo));
        state.addUniform(new osg::Uniform(
            "photoFrame", toOsg(glm::vec3(glm::vec2(tile.vertices.front().place) - 0.5F / side / perMetre, perMetre))));
    }
    return geometry;
}

} // namespace

TileNode::TileNode(const Tile& tile) : m_stands(tile.stands.size())
{
    osg::StateSet* state = m_ground->getOrCreateStateSet();
    state->addUniform(m_eye);
    state->addUniform(new osg::Uniform(
        "blendRange",
        drawables::toOsg(glm::vec2(Vec2(tile.detail.blendStart(), tile.detail.blendEnd()) * tile.key.size()))));
    m_ground->setMatrix(drawables::toOsg(Pose{tile.origin}));
    m_ground->addChild(groundOf(tile));
    m_scatter->setMatrix(m_ground->getMatrix());
    m_scatter->setStateSet(state);
}

int TileNode::update(const Tile& tile, const Vec3& eye, double altitude, drawables::Models& models)
{
    const Vec3 local = eye - tile.origin;
    m_eye->set(drawables::toOsg(local));
    int inRange = 0;
    for (std::size_t i = 0; i < m_stands.size(); ++i) {
        const TileStand& stand = tile.stands[i];
        const double distance =
            std::max(glm::distance(local, glm::clamp(local, stand.bounds.low, stand.bounds.high)), altitude);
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
