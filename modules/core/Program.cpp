#include "core/Program.h"

#include "core/Tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <iostream>

namespace ww {
namespace {

bool installTranslator(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void nameProgram(const QString& name)
{
    QCoreApplication::setOrganizationName("Waywright");
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(WAYWRIGHT_VERSION);
}

Status useLanguage(const QString& code)
{
    // English has a translation too, for its plurals.
    installTranslator(QLocale(QLocale::English), "waywright", ":/translations");
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    if (installTranslator(locale, "waywright", ":/translations")) {
        installTranslator(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        QLocale::setDefault(locale);
    } else if (!code.isEmpty()) {
        return asWarning({Tr::tr("There is no translation for “%1”, so English is used.").arg(code)});
    }
    return {};
}

void printLine(const QString& text)
{
    std::cout << text.toStdString() << '\n' << std::flush;
}

void printMessage(const QString& text)
{
    std::cerr << text.toStdString() << '\n';
}

} // namespace ww
