#pragma once

#include <QIcon>

namespace ww {

enum class Theme { Dark, Light };

/// Sets the style, palette and font of the whole application.
void applyTheme(Theme theme);
/// The theme that the user last chose.
[[nodiscard]] Theme savedTheme();
void saveTheme(Theme theme);

/// An icon of resources/icons, which is drawn in the palette's text colour.
[[nodiscard]] QIcon icon(const QString& name);
/// The same in one fixed colour.
[[nodiscard]] QIcon icon(const QString& name, const QColor& colour);

/// Rich text that shows exactly `text`, for tool tips, which would otherwise take a user's `<b>` for markup.
[[nodiscard]] QString literalTip(const QString& text);

} // namespace ww
