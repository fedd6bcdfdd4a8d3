#include "path/PathTypes.h"

namespace ww {

const PointType& pointType()
{
    static const PointType type;
    return type;
}

} // namespace ww
