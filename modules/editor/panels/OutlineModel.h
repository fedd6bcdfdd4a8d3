#pragma once

#include "editor/Workspace.h"

#include <QAbstractItemModel>
#include <QCollator>

namespace ww {

/// The scenario, and then a heading for each group of types with its objects by name. A small edit changes only its own
/// rows, so it stays quick with any number of objects.
class OutlineModel final : public QAbstractItemModel
{
    Q_OBJECT

public:
    explicit OutlineModel(Workspace& workspace, QObject* parent = nullptr);

    /// Keeps only the objects whose name or heading has the text.
    void setFilter(const QString& text);
    /// Empty for a heading.
    [[nodiscard]] QString idAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const QString& id) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        QString title;
        QString id;
    };
    struct Group {
        QString heading;
        std::vector<Row> rows;
    };

    void rebuild();
    void follow(const ChangeSet& changes);
    /// False if that would add or remove a heading.
    bool moveRow(const Object& old, const Object& now);
    [[nodiscard]] bool isListed(const Object& object) const;
    /// The group of an object, or -1, and the row where it is or belongs.
    [[nodiscard]] std::pair<int, int> placeOf(const Object& object) const;

    Workspace& m_workspace;
    Document m_shown;
    QString m_filter;
    QCollator m_collator;
    std::vector<Group> m_groups;
};

} // namespace ww
