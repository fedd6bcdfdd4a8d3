#include "document/CoreTypes.h"

namespace ww {

const ScenarioType& scenarioType()
{
    static const ScenarioType type;
    return type;
}

const MarkerType& markerType()
{
    static const MarkerType type;
    return type;
}

} // namespace ww
