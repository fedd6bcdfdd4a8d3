#pragma once

#include "editor/sheet/RecordList.h"

namespace ww {

/// A row for each record, and a column for each of their properties.
class RecordTable final : public RecordList
{
    Q_OBJECT

public:
    using RecordList::RecordList;

private:
    void follow() override;
    void fill(QWidget& page);

    QStringList m_ids;
};

} // namespace ww
