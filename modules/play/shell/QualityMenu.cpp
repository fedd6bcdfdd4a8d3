#include "play/shell/QualityMenu.h"

#include "render/Viewport.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace ww {

Quality savedQuality()
{
    return qualityFromKey(QSettings().value("quality").toString());
}

void chooseQuality(Viewport& viewport, Quality quality)
{
    viewport.setQuality(quality);
    QSettings().setValue("quality", qualityKey(quality));
}

void addQualityMenu(QMenu& parent, Viewport& viewport)
{
    viewport.setQuality(savedQuality());
    QMenu* menu = parent.addMenu(Tr::tr("Picture &Quality"));
    auto* group = new QActionGroup(menu);
    for (const Quality quality : allQualities) {
        QAction* action = menu->addAction(qualityLabel(quality), &viewport,
                                          [&viewport, quality] { chooseQuality(viewport, quality); });
        action->setCheckable(true);
        action->setChecked(quality == viewport.quality());
        group->addAction(action);
    }
}

} // namespace ww
