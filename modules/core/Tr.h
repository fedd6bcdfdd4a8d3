#pragma once

#include <QCoreApplication>

namespace ww {

/// The translation context of the modules' code outside QObjects.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Waywright)
};

} // namespace ww
