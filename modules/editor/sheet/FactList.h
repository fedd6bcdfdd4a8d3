#pragma once

#include "editor/Particulars.h"

#include <QWidget>

class QFormLayout;

namespace ww {

/// The part of the sheet that only tells. Each value's object name is `fact.KEY`.
class FactList final : public QWidget
{
    Q_OBJECT

public:
    FactList();

    /// It hides while there are none.
    void setFacts(const QList<Particulars::Fact>& facts);

private:
    QFormLayout* m_rows;
    QStringList m_keys;
};

} // namespace ww
