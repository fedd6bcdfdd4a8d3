#include "core/Program.h"
#include "play/shell/Launch.h"
#include "play/shell/Theme.h"
#include "render/Graphics.h"
#include "support/PrivateDesktop.h"
#include "support/Tests.h"
#include "ui/FailureCamera.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const ww::test::PrivateDesktop desktop;
    ww::prepareWindows();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    ww::nameProgram("waywright-ui-tests");
    if (const ww::Status usable = ww::checkGraphics(); !usable) {
        ww::printMessage(usable.problem().toString());
        return ww::ExitProblem;
    }
    ww::applyTheme(ww::Theme::Dark);
    const ww::test::FailureCamera camera;
    return ww::test::runTests(QApplication::arguments());
}
