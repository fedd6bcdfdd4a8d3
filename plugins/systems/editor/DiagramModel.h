#pragma once

#include "editor/graph/CanvasModel.h"
#include "systems/running/Ecosystem.h"

namespace ww::systems {

/// What the canvas draws of one module of the model: a row for each item, and the pipes and links between them.
class DiagramModel : public ww::CanvasModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The diagram panel makes it.")
    /// SVG path data.
    Q_PROPERTY(QString pipes MEMBER m_pipes NOTIFY linesChanged)
    Q_PROPERTY(QString pipeHeads MEMBER m_pipeHeads NOTIFY linesChanged)
    Q_PROPERTY(QString clouds MEMBER m_clouds NOTIFY linesChanged)
    Q_PROPERTY(QString links MEMBER m_links NOTIFY linesChanged)
    Q_PROPERTY(QString looseWire READ looseWire NOTIFY gestureChanged)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY linesChanged)
    Q_PROPERTY(bool live READ isLive CONSTANT)

public:
    static constexpr double portReach = 10.0;

    struct Item {
        Object object;
        QRectF box;

        /// What a flow or a link is dragged from.
        [[nodiscard]] QPointF port() const { return {box.center().x(), box.bottom()}; }
    };

    /// With a `world`, it shows that run's values. That must outlive it.
    explicit DiagramModel(const Ecosystem* world = nullptr) : m_world(world) {}

    void show(const Document& document, const QString& scopeId);
    void setSelected(const QStringList& ids);
    /// By the ids of the items that have them.
    void setMistakes(const QHash<QString, QString>& messages);
    void showValues();

    [[nodiscard]] const QString& scopeId() const { return m_scopeId; }
    [[nodiscard]] const std::vector<Item>& items() const { return m_items; }
    [[nodiscard]] const Item* itemOf(const QString& id) const;
    /// The topmost at a place on the canvas, or whose port is.
    [[nodiscard]] const Item* itemAt(const QPointF& point) const;
    [[nodiscard]] QString mistakeOf(const QString& id) const { return m_mistakes.value(id); }
    [[nodiscard]] bool isEmpty() const { return m_items.empty(); }
    [[nodiscard]] bool isLive() const { return m_world != nullptr; }
    [[nodiscard]] QString looseWire() const;

    [[nodiscard]] QRectF extent() const override { return m_extent; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    enum Role { BoxRole = Qt::UserRole, TitleRole, ShapeRole, ReadingRole, SparkRole, SelectedRole, FaultyRole };

Q_SIGNALS:
    void linesChanged();

private:
    void drawLines(const Document& document);
    void drawPipe(const Item& flow);
    void announce(const QList<int>& roles);
    [[nodiscard]] QString readingOf(const Object& object) const;
    [[nodiscard]] QString sparkOf(const Item& item) const;

    const Ecosystem* m_world;
    QString m_scopeId;
    std::vector<Item> m_items;
    QStringList m_selected;
    QHash<QString, QString> m_mistakes;
    QRectF m_extent;
    QString m_pipes;
    QString m_pipeHeads;
    QString m_clouds;
    QString m_links;
};

} // namespace ww::systems
