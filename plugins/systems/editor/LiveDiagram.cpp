#include "systems/editor/LiveDiagram.h"

#include "systems/editor/ScopeList.h"

#include <QBoxLayout>

namespace ww::systems {

LiveDiagram::LiveDiagram(Drive& drive, const Ecosystem& world)
    : m_model(&world)
    , m_canvas(std::make_unique<Canvas>("Waywright/Diagram/Diagram.qml", m_model, Canvas::Owner(), this))
{
    const Document& document = drive.run().world()->document();
    setObjectName("liveDiagram");
    setWindowTitle(tr("Model"));
    setProperty("startsShown", !document.ofClass<StockType>().isEmpty());
    m_canvas->setFocusPolicy(Qt::NoFocus);
    auto* scopes = new ScopeList;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scopes, 0, Qt::AlignLeft);
    layout->addWidget(m_canvas.get(), 1);
    scopes->follow(document);
    m_model.show(document, {});
    // With nothing in the world, the diagram is all that there is to see.
    const bool isAlone = drive.console() && drive.scene().instances.empty();
    m_height = std::clamp(int(0.8 * m_model.extent().height()), isAlone ? 360 : 150, isAlone ? 420 : 260);

    connect(scopes, &QComboBox::activated, this, [this, scopes, &document] {
        m_model.show(document, scopes->scopeId());
        m_canvas->fit();
    });
    m_sinceShown.start();
    connect(&drive, &Drive::advanced, this, [this, &drive] {
        constexpr int millisecondsBetween = 200;
        if (!isVisible()
            || (m_sinceShown.elapsed() < millisecondsBetween && !drive.isPaused() && !drive.run().isOver()))
            return;
        m_sinceShown.start();
        m_model.showValues();
    });
}

} // namespace ww::systems
