#pragma once

#include "document/Document.h"

#include <QComboBox>

namespace ww::systems {

/// Chooses which module or macro a diagram shows. It is hidden while there is only the main model.
class ScopeList final : public QComboBox
{
    Q_OBJECT

public:
    ScopeList();

    void follow(const Document& document);
    [[nodiscard]] QString scopeId() const { return currentData().toString(); }
};

} // namespace ww::systems
