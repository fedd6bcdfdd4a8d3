#pragma once

#include "editor/sheet/RecordList.h"

namespace ww {

/// For records whose properties depend on each other, such as a trigger's actions: a card for each, with only what
/// applies to it. Its widgets are named as a RecordTable's are.
class RecordCards final : public RecordList
{
    Q_OBJECT

public:
    using RecordList::RecordList;

    /// Whether a list needs cards, and not a table.
    [[nodiscard]] static bool suits(const Property& list);

private:
    using Shape = QList<std::pair<QString, QList<const Property*>>>;

    void follow() override;
    [[nodiscard]] QWidget* makeCard(int row);

    Shape m_shape;
};

} // namespace ww
