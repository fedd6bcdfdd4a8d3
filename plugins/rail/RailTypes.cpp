#include "rail/RailTypes.h"

namespace ww::rail {

const Types& types()
{
    static const Types all;
    return all;
}

} // namespace ww::rail
