#include "path/PathTypes.h"

namespace ww {

const GradeType& gradeType()
{
    static const GradeType type;
    return type;
}

const PointType& pointType()
{
    static const PointType type;
    return type;
}

} // namespace ww
