// The strings of Qt's own that the window shows most. The packages carry none of Qt's catalogues,
// so ours translate these too. Only lupdate reads this file.

QT_TRANSLATE_NOOP("QPlatformTheme", "OK");
QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel");
QT_TRANSLATE_NOOP("QPlatformTheme", "Close");
QT_TRANSLATE_NOOP("QPlatformTheme", "Open");
QT_TRANSLATE_NOOP("QPlatformTheme", "Save");
QT_TRANSLATE_NOOP("QPlatformTheme", "Discard");
QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes");
QT_TRANSLATE_NOOP("QPlatformTheme", "&No");

QT_TRANSLATE_NOOP("QMessageBox", "Show Details...");
QT_TRANSLATE_NOOP("QMessageBox", "Hide Details...");

QT_TRANSLATE_NOOP("QLineEdit", "Cu&t");
QT_TRANSLATE_NOOP("QLineEdit", "&Copy");
QT_TRANSLATE_NOOP("QLineEdit", "&Redo");
QT_TRANSLATE_NOOP("QLineEdit", "&Undo");
QT_TRANSLATE_NOOP("QLineEdit", "&Paste");
QT_TRANSLATE_NOOP("QLineEdit", "Delete");
QT_TRANSLATE_NOOP("QLineEdit", "Select All");

QT_TRANSLATE_NOOP("QWidgetTextControl", "Cu&t");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Copy");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Redo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Undo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Paste");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Delete");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Select All");

QT_TRANSLATE_NOOP("QFileDialog", "&Open");
QT_TRANSLATE_NOOP("QFileDialog", "&Save");
QT_TRANSLATE_NOOP("QFileDialog", "Look in:");
QT_TRANSLATE_NOOP("QFileDialog", "File &name:");
QT_TRANSLATE_NOOP("QFileDialog", "Files of type:");
QT_TRANSLATE_NOOP("QFileDialog", "All Files (*)");
QT_TRANSLATE_NOOP("QFileDialog", "Back");
QT_TRANSLATE_NOOP("QFileDialog", "Forward");
QT_TRANSLATE_NOOP("QFileDialog", "Parent Directory");
QT_TRANSLATE_NOOP("QFileDialog", "Create New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "List View");
QT_TRANSLATE_NOOP("QFileDialog", "Detail View");
QT_TRANSLATE_NOOP("QFileDialog", "Recent Places");
QT_TRANSLATE_NOOP("QFileDialog", "%1 already exists.\nDo you want to replace it?");
QT_TRANSLATE_NOOP("QFileDialog",
                  "%1\nFile not found.\nPlease verify the correct file name was given.");

QT_TRANSLATE_NOOP("QFileSystemModel", "Computer");
QT_TRANSLATE_NOOP("QFileSystemModel", "Name");
QT_TRANSLATE_NOOP("QFileSystemModel", "Size");
QT_TRANSLATE_NOOP("QFileSystemModel", "Date Modified");

QT_TRANSLATE_NOOP("QPrintDialog", "Print");
QT_TRANSLATE_NOOP("QPrintDialog", "&Print");
QT_TRANSLATE_NOOP("QPrintDialog", "&Options >>");
QT_TRANSLATE_NOOP("QPrintDialog", "&Options <<");
QT_TRANSLATE_NOOP("QPrintDialog", "Print to File (PDF)");
QT_TRANSLATE_NOOP("QPrintDialog", "Local file");
QT_TRANSLATE_NOOP("QPrintDialog", "Write PDF file");

QT_TRANSLATE_NOOP("QPrintWidget", "Printer");
QT_TRANSLATE_NOOP("QPrintWidget", "&Name:");
QT_TRANSLATE_NOOP("QPrintWidget", "P&roperties");
QT_TRANSLATE_NOOP("QPrintWidget", "Location:");
QT_TRANSLATE_NOOP("QPrintWidget", "Type:");
QT_TRANSLATE_NOOP("QPrintWidget", "Output &file:");
QT_TRANSLATE_NOOP3("QFileSystemModel", "Type", "All other platforms");

QT_TRANSLATE_NOOP("QIODevice", "No such file or directory");
QT_TRANSLATE_NOOP("QIODevice", "No space left on device");
QT_TRANSLATE_NOOP("QIODevice", "Permission denied");
