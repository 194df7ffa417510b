#include "core/program/run/builders.h"

#include "core/program/run/build_directory.h"
#include "core/program/source/instrumenter.h"
#include "core/program/source/source_facts.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ninefold {
namespace {

/// With hooks in it, if the request is for that.
QByteArray preparedSource(const BuildDirectory& directory, Build& build) {
    QByteArray source = directory.source();
    build.sourceName = directory.program().name();
    if (directory.request().kind != BuildKind::Instrumented) {
        return source;
    }
    Instrumented instrumented = instrument(tokensOf(source, directory.program().language->syntax));
    build.sites = std::move(instrumented.sites);
    return QByteArray::fromStdString(instrumented.source);
}

/// The classes whose compiled code holds all of these names, with Main and Solution first.
QStringList classesWith(const QDir& classes, const QByteArrayList& names) {
    QStringList found;
    for (QDirIterator each(classes.path(), {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        QFile file(each.next());
        const QByteArray code = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const QString name =
            classes.relativeFilePath(file.fileName()).section(u'.', 0, -2).replace(u'/', u'.');
        if (!name.startsWith(u"ninefold.") &&
            std::ranges::all_of(names,
                                [&](const QByteArray& part) { return code.contains(part); })) {
            const bool isUsual = name.endsWith(u"Main") || name.endsWith(u"Solution");
            found.insert(isUsual ? 0 : found.size(), name);
        }
    }
    return found;
}

QByteArray nativeDriverFor(const BuildDirectory& directory) {
    const QByteArray source = directory.source();
    const std::string owner = classAround(tokensOf(source, Syntax::Cpp), "solveSudoku");
    const bool isMember = !owner.empty() && directory.program().language->syntax == Syntax::Cpp;
    // On the heap, since its tables may be too large for the stack.
    return "\n#undef main\nNINEFOLD_MAIN(" +
           QByteArray::fromStdString(isMember ? "std::make_unique<" + owner + ">()->" : "") +
           "solveSudoku)\n";
}

} // namespace

Build buildPython(const BuildDirectory& directory) {
#ifdef Q_OS_WIN
    // There "python3" is often only a link to the Microsoft Store.
    const QString python = BuildDirectory::tool({"py", "python"});
#else
    const QString python = BuildDirectory::tool({"python3", "python"});
#endif
    const auto& [source, kind, needsDriver] = directory.request();
    const QString file = directory.fileWith(directory.source());
    // The order of a set must be the same in the run that is judged and the one that is recorded.
    Build build{{python, {"-B", file}, {{"PYTHONHASHSEED", "0"}}}, directory.program().name()};
    if (file != directory.program().path && !directory.home().isEmpty()) {
        build.command.environment["PYTHONPATH"] = directory.home();
    }
    if (kind == BuildKind::Instrumented) {
        for (const char* name : {"hooks.py", "instrumenter.py", "leetcode.py"}) {
            directory.runtimeFile(name);
        }
        build.command.arguments = {"-B", directory.runtimeFile("tracer.py"), file,
                                   needsDriver ? "leetcode" : "plain"};
        return build;
    }
    // py_compile would write beside the user's file, and takes longer to load than most runs.
    directory.compile({python,
                       {"-c",
                        "import sys; sys.tracebacklimit = 0; "
                        "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
                        file}});
    if (needsDriver) {
        build.command.arguments.insert(1, directory.runtimeFile("leetcode.py"));
    }
    return build;
}

Build buildJavaScript(const BuildDirectory& directory) {
    const Program& program = directory.program();
    Build build{{BuildDirectory::tool({"node", "nodejs"})}};
    QByteArray source = preparedSource(directory, build);
    const SourceTokens tokens = program.tokens();
    const auto keyword = tokens.find(0, tokens.size(), "import export");
    const bool isModule = keyword && !tokens[*keyword + 1].is("(");
    if (directory.request().needsDriver) {
        source += '\n' + BuildDirectory::runtimeText("leetcode.js");
    }
    QString file = directory.fileWith(source);
    if (isModule && !file.endsWith(u".mjs")) {
        build.sourceName = QFileInfo(file).completeBaseName() + ".mjs";
        file = directory.fileWith(source, build.sourceName);
    } else if (!isModule && file != program.path && hasString(tokens, "./") &&
               !program.path.isEmpty() && !source.startsWith("#!")) {
        // A copy still finds the modules beside the original.
        file = directory.fileWith(
            "require = require('module').createRequire(" +
            QJsonDocument(QJsonArray{program.path}).toJson(QJsonDocument::Compact) + "[0]); " +
            source);
    }
    directory.compile({build.command.program, {"--check", file}});
    if (directory.request().kind == BuildKind::Instrumented) {
        build.command.arguments << "--require" << directory.runtimeFile("hooks.cjs");
    }
    build.command.arguments << file;
    return build;
}

// With Baekjoon's flags, since posted solutions test for ONLINE_JUDGE. The standards go by names
// that the older compilers of Windows's IDEs know too.
Build buildNative(const BuildDirectory& directory) {
    const auto& [original, kind, needsDriver] = directory.request();
    const bool isC = directory.program().language->syntax == Syntax::C;
    Build build{{directory.pathOf("program")}};
    const QByteArray source = preparedSource(directory, build);
    CommandLine compiler{
        BuildDirectory::tool(isC ? QStringList{"gcc", "clang", "cc"}
                                 : QStringList{"g++", "clang++", "c++"}),
        {"-std=", "-O2", "-DONLINE_JUDGE", "-DBOJ", "-Wall", "-Wempty-body", "-Wno-unused",
         "-Wno-unused-result", "-Wno-sign-compare", "-Wno-char-subscripts", "-Wno-unknown-pragmas",
         "-o", build.command.program, "-x", isC ? "c" : "c++",
         directory.fileWith(needsDriver ? source + nativeDriverFor(directory) : source)},
        // Its warnings are searched by their English words.
        {{"LANGUAGE", "en"}}};
    if (!directory.home().isEmpty()) {
        compiler.arguments << "-iquote" << directory.home();
    }
    if (needsDriver) {
        compiler.arguments << "-include" << directory.runtimeFile("leetcode.h");
    }
    if (kind == BuildKind::Instrumented) {
        compiler.arguments << "-w" << "-include" << directory.runtimeFile("hooks.h")
                           << directory.runtimeFile("hooks.c");
    } else if (kind == BuildKind::Sanitized) {
        compiler.arguments << "-O0" << "-g" << "-fsanitize=address,undefined"
                           << "-fno-sanitize-recover=all" << "-D_GLIBCXX_ASSERTIONS";
        build.command.environment = {{"ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"}};
    }
    compiler.arguments << "-lm";
    // Renamed by leetcode.h, a main without `return` is no fault.
    static const QRegularExpression ofUnusedMain(
        R"(.*In function .*ninefold_unused_main.*\n(?:(?!.*: In ).+\n?)*)");
    // No standard accepts all that another does: POJ's still has gets(). The judge's errors are the
    // ones to show.
    std::optional<CannotRun> firstFailure;
    for (const QString& standard :
         isC ? QStringList{"gnu11"} : QStringList{"gnu++17", "gnu++2a", "gnu++11"}) {
        try {
            compiler.arguments.front() = "-std=" + standard;
            build.warnings = directory.compile(compiler).remove(ofUnusedMain);
            return build;
        } catch (const CannotRun& failure) {
            if (failure.details.isEmpty()) {
                throw;
            }
            firstFailure = firstFailure.value_or(failure);
        }
    }
    throw CannotRun(*firstFailure);
}

// A judge's class is Main whatever its file is called, but javac wants the two names to agree.
Build buildJava(const BuildDirectory& directory) {
    const auto& [original, kind, needsDriver] = directory.request();
    const QString compiler = BuildDirectory::tool({"javac"});
    // Baekjoon's properties and stack. With a small young generation, garbage is not taken for
    // need.
    Build build{{BuildDirectory::tool({"java"}),
                 {"-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xmn32m", "-Xss256m", "-DONLINE_JUDGE=1",
                  "-DBOJ=1", "-Dfile.encoding=UTF-8", "-cp", directory.pathOf("classes")}}};
    QByteArray source = QString::fromUtf8(preparedSource(directory, build)).toUtf8();
    const SourceTokens tokens = tokensOf(source, Syntax::Java);
    const std::string_view name = publicClassIn(tokens);
    build.sourceName = QString::fromUtf8(name.empty() ? "Main" : name) + ".java";
    QStringList arguments{"-encoding", "UTF-8", "-nowarn", "-d", directory.pathOf("classes")};
    if (needsDriver) {
        const auto end =
            tokens[0].is("package") ? tokens.find(0, tokens.size(), ";") : std::nullopt;
        source.insert(
            end ? static_cast<qsizetype>(tokens.endOf(*end)) : 0,
            "import java.util.*; import java.util.function.*; import java.util.stream.*; ");
        arguments << directory.runtimeFile("LeetCode.java");
    }
    if (kind == BuildKind::Instrumented) {
        arguments << directory.runtimeFile("Hooks.java");
    }
    // The compiler is itself a short Java program, which starts sooner so.
    directory.compile(
        {compiler, QStringList{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"} + arguments
                       << directory.fileWith(source, build.sourceName)});

    const QStringList classes =
        classesWith(directory.pathOf("classes"),
                    needsDriver ? QByteArrayList{"solveSudoku", "([[C)"}
                                : QByteArrayList{"\4main", "([Ljava/lang/String;)V"});
    if (classes.isEmpty()) {
        throw CannotRun(needsDriver
                            ? BuildDirectory::tr("The program has no solveSudoku(char[][] board).")
                            : BuildDirectory::tr("The program has no class with a main method."));
    }
    build.command.arguments +=
        needsDriver ? QStringList{"ninefold.LeetCode"} + classes : classes.first(1);
    return build;
}

} // namespace ninefold
