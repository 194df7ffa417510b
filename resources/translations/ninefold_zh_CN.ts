<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>Argument</name>
    <message>
        <source>%1 is the last empty cell of %2, and only one digit is missing there.</source>
        <translation>%1 是%2的最后一个空格，而那里只缺一个数字。</translation>
    </message>
    <message>
        <source>%1 must stand somewhere in %2, and only one cell there can take it.</source>
        <translation>%2中必须有一个 %1，而其中只有一格能填它。</translation>
    </message>
    <message>
        <source>The %1 in %2 keeps it out of %3.</source>
        <translation>%2 的 %1 使 %3 不能填 %1。</translation>
    </message>
    <message>
        <source>The %1s in %2 keep it out of %3.</source>
        <translation>%2 的这几个 %1 使 %3 不能填 %1。</translation>
    </message>
    <message>
        <source>It was ruled out earlier in %1.</source>
        <translation>它在 %1 中已于此前被排除。</translation>
    </message>
    <message>
        <source>Every digit but %1 already stands in the row, the column or the box of %2.</source>
        <translation>除 %1 以外，其他数字都已出现在 %2 所在的行、列或宫中。</translation>
    </message>
    <message>
        <source>The row, the column and the box of %1 leave it only %2, and it was shown earlier not to be %3.</source>
        <translation>由所在的行、列、宫可知，%1 的候选数只剩 %2，而此前已证明它不是 %3。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only stand in %3.</source>
        <translation>在%1中，数字 %2 只能位于 %3。</translation>
    </message>
    <message>
        <source>Each of those rows needs its own %1, so together they use up the %1 of each of those columns.</source>
        <translation>这几行各需要一个 %1，因此它们恰好占尽了这几列的 %1。</translation>
    </message>
    <message>
        <source>Each of those columns needs its own %1, so together they use up the %1 of each of those rows.</source>
        <translation>这几列各需要一个 %1，因此它们恰好占尽了这几行的 %1。</translation>
    </message>
    <message>
        <source>Whichever it is, that is the %1 of %2 as well, and no other cell of %2 can have one.</source>
        <translation>无论在哪一格，它同时也是%2的 %1，因此%2的其他格都不能再填 %1。</translation>
    </message>
    <message>
        <source>%1 can only hold %2.</source>
        <translation>%1 的候选数只有 %2。</translation>
    </message>
    <message>
        <source>That is as many digits as cells, so they use those digits up, and no other cell of %1 can have one.</source>
        <translation>数字个数与格数相同，所以这几格会用尽这些数字，%1的其他格都不能再填其中任何一个。</translation>
    </message>
    <message>
        <source>In %1, the digits %2 can only stand in %3.</source>
        <translation>在%1中，数字 %2 只能位于 %3。</translation>
    </message>
    <message>
        <source>That is as many cells as digits, so those cells have no room for any other digit.</source>
        <translation>格数与数字个数相同，所以这几格容不下其他数字。</translation>
    </message>
    <message>
        <source>If it is %1, then %2 has only %3 left.</source>
        <translation>如果它是 %1，那么 %2 就只剩 %3。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 填 %1</translation>
    </message>
    <message>
        <source>The grid is close to a state in which each empty cell has two digits left, and each of those has two places in its row, its column and its box. Such a grid has two solutions or none.</source>
        <translation>盘面已接近这样一种状态：每个空格都只剩两个候选数，且每个候选数在所在的行、列、宫中都恰有两个位置。这样的盘面要么有两个解，要么无解。</translation>
    </message>
    <message>
        <source>If %1 held only %2, the two digits could swap places there, and the puzzle would have two solutions.</source>
        <translation>如果 %1 的候选数只有 %2，这两个数字就能在其中互换，题目便会有两个解。</translation>
    </message>
    <message>
        <source>This board has exactly one, and the only way out is %1.</source>
        <translation>当前盘面恰有一个解，要避免这种局面，只能是 %1。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>假设 %1 是 %2。</translation>
    </message>
    <message>
        <source>Then %1 can only be %2.</source>
        <translation>那么 %1 只能是 %2。</translation>
    </message>
    <message>
        <source>These clues have several solutions, and logic decides nothing more here. This hint follows one of them.</source>
        <translation>这些已知数有多个解，仅靠逻辑已无法再确定什么。本提示按其中一个解给出。</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 has no digit left.</source>
        <translation>如果 %1 是 %2，那么 %3 无数可填。</translation>
    </message>
    <message>
        <source>If %1 is %2 and %3 is %4, then %5 has no digit left.</source>
        <translation>如果 %1 是 %2 且 %3 是 %4，那么 %5 无数可填。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1 只能是 %2。</translation>
    </message>
    <message>
        <source>That leaves only one place for %1 in %2.</source>
        <translation>这样一来，%1 在%2中只剩一个位置。</translation>
    </message>
    <message>
        <source>That rules %1 out wherever it would clash with each of those cells.</source>
        <translation>因此，凡是填 %1 会与这几格都冲突的格，都可排除 %1。</translation>
    </message>
    <message>
        <source>One of these two cells takes that digit, which leaves only the other to take one of the digits named before.</source>
        <translation>这两格中必有一格填该数字，于是只有另一格能填前面提到的数字之一。</translation>
    </message>
    <message>
        <source>That leaves those cells room for only one of %1. Elsewhere in %2 these digits can only stand in %3, which then has no room for any other.</source>
        <translation>这样，那几格就只容得下 %1 中的一个。在%2的其余格中，这些数字只能位于 %3，因此那里容不下其他数字。</translation>
    </message>
    <message>
        <source>That cell, together with %1, then uses up %2, and no other cell of %3 can have one of them.</source>
        <translation>于是该格与 %1 一起用尽了 %2，%3的其他格都不能再填其中任何一个。</translation>
    </message>
    <message>
        <source>In any case %1 is %2.</source>
        <translation>无论哪种情况，%1 是 %2。</translation>
    </message>
</context>
<context>
    <name>BuildDirectory</name>
    <message>
        <source>A scratch folder could not be made: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>A scratch file could not be written: %1.</source>
        <translation>无法写入临时文件：%1。</translation>
    </message>
    <message>
        <source>It was stopped before %1 was compiled.</source>
        <translation>%1 尚未编译完成就被终止了。</translation>
    </message>
    <message>
        <source>Compiling %1 took more than a minute.</source>
        <translation>编译 %1 用时超过一分钟。</translation>
    </message>
    <message>
        <source>%1 does not compile.</source>
        <translation>%1 编译错误。</translation>
    </message>
    <message>
        <source>This program needs %1, which is not installed or not on the PATH.</source>
        <translation>此程序需要 %1，但它未安装或不在 PATH 中。</translation>
    </message>
    <message>
        <source>The program has no class with a main method.</source>
        <translation>程序中没有含 main 方法的类。</translation>
    </message>
    <message>
        <source>The program has no solveSudoku(char[][] board).</source>
        <translation>程序中没有 solveSudoku(char[][] board)。</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>The supposition has refuted itself.</source>
        <translation>该假设推翻了它自己。</translation>
    </message>
    <message>
        <source>Or else every line is the other way round. Both ways, this holds:</source>
        <translation>否则，上面每一步的真假就全部相反。两种情况下都有：</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 是 %2。</translation>
    </message>
    <message>
        <source>In this case, then, %1 is not %2.</source>
        <translation>因此在这种情况下，%1 不是 %2。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1 只能是 %2。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only stand in %3.</source>
        <translation>在%1中，数字 %2 只能位于 %3。</translation>
    </message>
    <message>
        <source>Every case ends alike.</source>
        <translation>每种情况都得出同一结论。</translation>
    </message>
    <message>
        <source>But %1 cannot both be %2 and not be %2.</source>
        <translation>但 %1 不可能既是 %2 又不是 %2。</translation>
    </message>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <translation>如果 %1 不是 %2，它就是 %3。</translation>
    </message>
    <message>
        <source>Suppose also that %1 is %2.</source>
        <translation>再假设 %1 是 %2。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>假设 %1 是 %2。</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2.</source>
        <translation>假设 %1 不是 %2。</translation>
    </message>
    <message>
        <source>Then %1 is not %2.</source>
        <translation>那么 %1 不是 %2。</translation>
    </message>
    <message>
        <source>%1 is not %2, since %3 is.</source>
        <translation>%1 不是 %2，因为 %3 是 %2。</translation>
    </message>
    <message>
        <source>But then %1 has no digit left.</source>
        <translation>但这样 %1 就无数可填了。</translation>
    </message>
    <message>
        <source>But then %1 has no place left in %2.</source>
        <translation>但这样 %1 在%2中就无处可填了。</translation>
    </message>
    <message>
        <source>Either %1 is %2, or else %3 is %4.</source>
        <translation>要么 %1 是 %2，要么 %3 是 %4。</translation>
    </message>
    <message>
        <source>%1 in %2 would clash with both.</source>
        <translation>%2 中的 %1 与两者都冲突。</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <translation>于是 %1 不是 %2，所以是 %3。</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so %4&apos;s %2 is in %3.</source>
        <translation>于是 %1 不是 %2，所以%4的 %2 在 %3。</translation>
    </message>
    <message>
        <source>If %1 is not %2, %4&apos;s %2 is in %3.</source>
        <translation>如果 %1 不是 %2，%4的 %2 就在 %3。</translation>
    </message>
    <message>
        <source>Then %2 is not in %1, so %4&apos;s %2 is in %3.</source>
        <translation>于是 %2 不在 %1，所以%4的 %2 在 %3。</translation>
    </message>
    <message>
        <source>If %2 is not in %1, %4&apos;s %2 is in %3.</source>
        <translation>如果 %2 不在 %1，%4的 %2 就在 %3。</translation>
    </message>
    <message>
        <source>Then %1 has only %2 left.</source>
        <translation>于是 %1 只剩 %2。</translation>
    </message>
    <message>
        <source>Then %3&apos;s %2 is in %1.</source>
        <translation>于是%3的 %2 在 %1。</translation>
    </message>
    <message>
        <source>%3 in %4 keeps %2 out of %1.</source>
        <translation>%4 的%3使 %1 不能是 %2。</translation>
    </message>
</context>
<context>
    <name>CheckedRun</name>
    <message>
        <source>It printed nothing.</source>
        <translation>它没有任何输出。</translation>
    </message>
    <message>
        <source>It printed more than one grid.</source>
        <translation>它输出了不止一个盘面。</translation>
    </message>
    <message>
        <source>Line %1 of its output is not nine digits with one space between each.</source>
        <translation>输出的第 %1 行不是以单个空格分隔的九个数字。</translation>
    </message>
    <message>
        <source>Line %1 of its output is not nine digits with no spaces.</source>
        <translation>输出的第 %1 行不是连续的九个数字。</translation>
    </message>
    <message>
        <source>A grid has nine rows, but it printed %1.</source>
        <translation>盘面应有九行，但它输出了 %1 行。</translation>
    </message>
    <message>
        <source>It printed the input again, with its blanks.</source>
        <translation>它原样输出了输入，没有填任何数。</translation>
    </message>
    <message>
        <source>Its answer has a blank at %1.</source>
        <translation>它的答案中 %1 没有填数。</translation>
    </message>
    <message>
        <source>It changed the clue at %1 from %2 to %3.</source>
        <translation>它把 %1 的已知数从 %2 改成了 %3。</translation>
    </message>
    <message>
        <source>Its answer is a solution, but not the smallest one.</source>
        <translation>它的答案是一个解，但不是字典序最小的解。</translation>
    </message>
    <message>
        <source>It crashed with a segmentation fault.</source>
        <translation>它因段错误而崩溃。</translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation>它因信号 %1 而崩溃。</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>它结束时的退出码为 %1。</translation>
    </message>
    <message>
        <source>It was stopped after printing far more than a grid.</source>
        <translation>它的输出远超一个盘面，已被终止。</translation>
    </message>
    <message>
        <source>Line %1 of its output is not 81 digits with no spaces.</source>
        <translation>输出的第 %1 行不是不含空格的 81 个数字。</translation>
    </message>
    <message>
        <source>It ended the process, and never returned.</source>
        <translation>它结束了进程，函数没有返回。</translation>
    </message>
    <message>
        <source>It put something other than a digit&apos;s character on the board.</source>
        <translation>它在盘面上写入了数字字符以外的内容。</translation>
    </message>
    <message>
        <source>It printed no grid.</source>
        <translation>它没有输出盘面。</translation>
    </message>
    <message>
        <source>It left the board as it was. LeetCode looks only at that board, and not at what the function returns.</source>
        <translation>它没有改动盘面。LeetCode 只看传入的盘面，不看函数的返回值。</translation>
    </message>
    <message>
        <source>It needed more than the limit of %1 MB.</source>
        <translation>它使用的内存超过了 %1 MB 的限制。</translation>
    </message>
    <message>
        <source>It was still running at the time limit of %1 s.</source>
        <translation>到达 %1 秒的时间限制时，它仍在运行。</translation>
    </message>
</context>
<context>
    <name>ClueReport</name>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message numerus="yes">
        <source>%n conflicts</source>
        <translation>
            <numerusform>%n 处冲突</numerusform>
        </translation>
    </message>
    <message>
        <source>A digit may stand only once in each row, column and box. Correct one of the ringed cells before solving.</source>
        <translation>每个数字在每行、每列、每宫中只能出现一次。求解前，请先改正圈出的格之一。</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1是 %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>%1 here gives exactly one solution</source>
        <translation>此处改为 %1，即有唯一解</translation>
    </message>
    <message>
        <source>%1 here each give exactly one solution</source>
        <translation>此处改为 %1 中的任何一个，都有唯一解</translation>
    </message>
    <message>
        <source>No digit repeats, but these clues cannot all be right. Taking away the ringed clue makes the puzzle solvable. Check it against your source.</source>
        <translation>没有重复的数字，但这些已知数不可能全对。去掉圈出的已知数，题目就有解了。请对照原题核对。</translation>
    </message>
    <message numerus="yes">
        <source>No digit repeats, but these clues cannot all be right. Taking away any one of the %n ringed clues makes the puzzle solvable. Check them against your source; the likeliest typo comes first.</source>
        <translation>
            <numerusform>没有重复的数字，但这些已知数不可能全对。去掉圈出的 %n 个已知数中的任意一个，题目就有解了。请对照原题核对；最可能输错的排在最前。</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: check %1 first</source>
        <translation>无解：请先核对 %1</translation>
    </message>
    <message>
        <source>No solution: check %1</source>
        <translation>无解：请核对 %1</translation>
    </message>
    <message>
        <source>May be mistyped: without this clue the puzzle can be solved.</source>
        <translation>可能输错了：去掉这个已知数，题目就有解。</translation>
    </message>
    <message numerus="yes">
        <source>No single clue explains it, so more than one is wrong. The %n ringed clues contradict each other: at least one of them is a mistake.</source>
        <translation>
            <numerusform>只去掉一个已知数仍然无解，所以错的不止一个。圈出的 %n 个已知数相互矛盾：其中至少有一个是错的。</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: the ringed clues contradict each other</source>
        <translation>无解：圈出的已知数相互矛盾</translation>
    </message>
    <message>
        <source>One of a set of clues that contradict each other.</source>
        <translation>这是一组相互矛盾的已知数之一。</translation>
    </message>
    <message>
        <source>Looking for the clue that is wrong…</source>
        <translation>正在查找有误的已知数…</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>So far these clues allow %1 solutions. That is as it should be while a puzzle is half typed.</source>
        <translation>目前这些已知数有 %1 个解。题目尚未录完时，这很正常。</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 个解</translation>
    </message>
    <message>
        <source>The solutions differ here.</source>
        <translation>各个解在此处不同。</translation>
    </message>
    <message numerus="yes">
        <source>These clues allow %1 solutions, which differ in the %n marked cells. A clue may be missing: check those cells against your source.</source>
        <translation>
            <numerusform>这些已知数有 %1 个解，差别在标出的 %n 格。可能漏了已知数：请对照原题核对这些格。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 solutions: a clue may be missing</source>
        <translation>%1 个解：可能漏了已知数</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>第 %1 个解，共 %2 个</translation>
    </message>
    <message>
        <source>One of %1 solutions</source>
        <translation>%1 个解中的一个</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>This is the only solution. Undo, or changing a clue, hides it again.</source>
        <translation>这是唯一解。撤销或修改已知数即可将其隐藏。</translation>
    </message>
    <message>
        <source>Every cell is filled, and nothing clashes.</source>
        <translation>所有格都已填满，且没有冲突。</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>Type, paste or open a puzzle</source>
        <translation>录入、粘贴或打开一道题</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message numerus="yes">
        <source>These clues allow %1 solutions, which differ in %n cells. Clues may be missing: compare the board with your source.</source>
        <translation>
            <numerusform>这些已知数有 %1 个解，它们在 %n 个格中不同。可能漏了已知数：请对照原题检查盘面。</numerusform>
        </translation>
    </message>
    <message>
        <source>A clue may be missing. The solutions come in ascending order.</source>
        <translation>可能漏了一个已知数。各个解按升序排列。</translation>
    </message>
    <message>
        <source>Its level is %1, rated %2. The hardest step: %3.</source>
        <translation>难度为%1，评分 %2。最难的一步：%3。</translation>
    </message>
    <message>
        <source>Bring a puzzle</source>
        <translation>带来一道题</translation>
    </message>
    <message>
        <source>Start typing, with 0 for a blank. Or paste or drop a photo, a link or a file.</source>
        <translation>直接输入即可，空格用 0。也可以粘贴或拖入照片、链接或文件。</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Green, rising stripes</source>
        <translation>绿色，上斜纹</translation>
    </message>
    <message>
        <source>Orange, falling stripes</source>
        <translation>橙色，下斜纹</translation>
    </message>
    <message>
        <source>Violet, level stripes</source>
        <translation>紫色，横纹</translation>
    </message>
    <message>
        <source>Yellow, upright stripes</source>
        <translation>黄色，竖纹</translation>
    </message>
    <message>
        <source>Pink, diamonds</source>
        <translation>粉色，菱形纹</translation>
    </message>
    <message>
        <source>Turquoise, squares</source>
        <translation>青色，方格纹</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>So %1 is %2.</source>
        <translation>所以 %1 是 %2。</translation>
    </message>
    <message>
        <source>So %1 cannot be %2.</source>
        <translation>所以 %1 不能是 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 不能是 %2。</translation>
    </message>
    <message>
        <source>Look at %1. Which digit is missing?</source>
        <translation>看看%1。还缺哪个数字？</translation>
    </message>
    <message>
        <source>Look at %1. One of its missing digits fits in only one cell.</source>
        <translation>看看%1。所缺的数字中，有一个只能填在一格里。</translation>
    </message>
    <message>
        <source>Look at %1. Where can %2 stand?</source>
        <translation>看看%1。%2 可以填在哪里？</translation>
    </message>
    <message>
        <source>Look at %1. A few of its cells have to share a few digits.</source>
        <translation>看看%1。其中有几格必须分用某几个数字。</translation>
    </message>
    <message>
        <source>No pattern helps here. Try %1 in each of its places in %2, and follow where it leads.</source>
        <translation>这里没有可用的结构。把 %1 依次试填在%2的每个可能位置，看看能推出什么。</translation>
    </message>
    <message>
        <source>No pattern helps here. Try each digit that fits %1, and follow where it leads.</source>
        <translation>这里没有可用的结构。依次试填 %1 的每个候选数，看看能推出什么。</translation>
    </message>
    <message>
        <source>Look at %1. Which digits still fit there?</source>
        <translation>看看 %1。那里还能填哪些数字？</translation>
    </message>
    <message>
        <source>Look at the digits that still fit %1. How do these cells depend on each other?</source>
        <translation>看看 %1 还能填哪些数字。这几格如何相互制约？</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 是 %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 不能是 %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Every digit but one already stands in the row, the column or the box of %1.</source>
        <translation>%1 所在的行、列、宫中已经出现了除一个之外的所有数字。</translation>
    </message>
    <message>
        <source>Look at where %1 has only two places, starting from %2.</source>
        <translation>从 %2 开始，看看 %1 在哪里只有两个位置。</translation>
    </message>
</context>
<context>
    <name>FaultFinder</name>
    <message>
        <source>It crashed at line %1.</source>
        <translation>它在第 %1 行崩溃了。</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>It was still making the call at line %1.</source>
        <translation>它仍在反复执行第 %1 行的调用。</translation>
    </message>
    <message>
        <source>It was still in the loop at line %1.</source>
        <translation>它仍停留在第 %1 行的循环中。</translation>
    </message>
    <message>
        <source>That write is at line %1.</source>
        <translation>这次写入在第 %1 行。</translation>
    </message>
    <message>
        <source>The loop over the digits ends at line %1.</source>
        <translation>遍历数字的循环在第 %1 行结束。</translation>
    </message>
    <message>
        <source>Line %1 placed it, and nothing erased it.</source>
        <translation>第 %1 行填入了它，之后没有被擦除。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Save as %1</source>
        <translation>另存为 %1</translation>
    </message>
    <message>
        <source>Add to a Collection File</source>
        <translation>添加到题集文件</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>my-puzzles</source>
        <translation>我的题集</translation>
    </message>
    <message>
        <source>Work Not Kept</source>
        <translation>进度未保留</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>ipuz</source>
        <translation>ipuz</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Ninefold puzzle</source>
        <translation>Ninefold 题目</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>候选数盘面</translation>
    </message>
    <message>
        <source>Spaced rows for online judges</source>
        <translation>在线评测格式（空格分隔）</translation>
    </message>
    <message>
        <source>Plain grid</source>
        <translation>纯文本盘面</translation>
    </message>
    <message>
        <source>One line a puzzle</source>
        <translation>每行一题</translation>
    </message>
    <message>
        <source>Framed text grid</source>
        <translation>带框线的文本盘面</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>电子表格 CSV</translation>
    </message>
    <message>
        <source>SadMan Sudoku</source>
        <translation>SadMan Sudoku</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>填数</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>corner marks</source>
        <translation>角标</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Link to SudokuPad</source>
        <translation>SudokuPad 链接</translation>
    </message>
    <message>
        <source>Link to SudokuWiki</source>
        <translation>SudokuWiki 链接</translation>
    </message>
    <message>
        <source>Link to Sudoku Exchange</source>
        <translation>Sudoku Exchange 链接</translation>
    </message>
</context>
<context>
    <name>GameResult</name>
    <message>
        <source>You used no hints.</source>
        <translation>你没有使用提示。</translation>
    </message>
    <message>
        <source>Hints and checks used: %1.</source>
        <translation>使用提示和检查：%1 次。</translation>
    </message>
    <message>
        <source>You had seen the solution.</source>
        <translation>你看过答案。</translation>
    </message>
    <message>
        <source>A best time takes a puzzle with at least %1 blanks.</source>
        <translation>题目至少要有 %1 个空格才计入最佳用时。</translation>
    </message>
    <message>
        <source>That is your best time without help at the level %1.</source>
        <translation>这是你在“%1”难度下不借助帮助的最佳用时。</translation>
    </message>
    <message>
        <source>Your best time without help at the level %1: %2.</source>
        <translation>你在“%1”难度下不借助帮助的最佳用时：%2。</translation>
    </message>
</context>
<context>
    <name>GeneratorSettings</name>
    <message>
        <source>Easy: scanning the boxes is enough</source>
        <translation>简单：只需宫内排除</translation>
    </message>
    <message>
        <source>Medium: rows, columns and single cells too</source>
        <translation>中等：还要观察行、列和单格</translation>
    </message>
    <message>
        <source>Hard: needs notes</source>
        <translation>困难：需要做笔记</translation>
    </message>
    <message>
        <source>Expert: long patterns and chains</source>
        <translation>专家：复杂结构和长链</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>A row, column or box has only one empty cell. It takes the digit that is missing.</source>
        <translation>某行、某列或某宫只剩一个空格，填入缺少的那个数字即可。</translation>
    </message>
    <message>
        <source>Pick a digit, and follow its rows and columns through a box or a line. If only one cell there is left for it, it goes in that cell.</source>
        <translation>选一个数字，沿它所在的行和列对某宫或某条线进行排除。若只剩一个格能放它，就填在那里。</translation>
    </message>
    <message>
        <source>Look at one cell. If its row, column and box leave it only one digit, that is its digit.</source>
        <translation>观察一个格。若它所在的行、列和宫只给它留下一个数字，那就是答案。</translation>
    </message>
    <message>
        <source>In a box, a digit can stand only in one row or column. So it cannot stand anywhere else in that line. In the direct form, that leaves it one place in another box.</source>
        <translation>在一个宫里，某数字只能位于同一行或同一列，那么这条线的其他位置就不能是它。在直接形式中，这使它在另一宫只剩一个位置。</translation>
    </message>
    <message>
        <source>In a row or column, a digit can stand only in one box. So it cannot stand anywhere else in that box. In the direct form, that leaves it one place in another line.</source>
        <translation>在一行或一列里，某数字只能位于同一宫，那么该宫的其他位置就不能是它。在直接形式中，这使它在另一条线上只剩一个位置。</translation>
    </message>
    <message>
        <source>Two, three or four cells of a row, column or box have only as many digits between them. They use those up, so no other cell there can have one.</source>
        <translation>某行、列或宫中的两个、三个或四个格，合起来只有同样多个候选数。这些数字会被它们用完，其他格就不能再有。</translation>
    </message>
    <message>
        <source>In a row, column or box, two, three or four digits have only as many cells between them. They fill those, so nothing else can go there.</source>
        <translation>某行、列或宫中的两个、三个或四个数字，合起来只能放在同样多个格里。它们会占满这些格，其他数字就不能再放。</translation>
    </message>
    <message>
        <source>In two, three or four rows, a digit can stand only in as many columns. Those rows use up the digit of each column, so it leaves the rest of them. Rows and columns may swap roles.</source>
        <translation>在两行、三行或四行中，某数字只能位于同样多的几列。这些行会用完每列的该数字，因此可从这些列的其余格中排除。行列可以互换。</translation>
    </message>
    <message>
        <source>This would be an X-wing or a swordfish, but for extra places in one box: the fins. Either the pattern holds or a fin has the digit, so it leaves the cells that both rule out. If a corner is missing, it is also called sashimi.</source>
        <translation>若没有同一宫里多出的位置（鳍），这就是 X-Wing 或剑鱼。要么该结构成立，要么鳍上是该数字，所以两种情况都排除的格不能是它。缺少一个角时也叫退化鱼。</translation>
    </message>
    <message>
        <source>Cells with the same two digits form a chain, and take the two in turn. The ends of an even number of them differ, so a cell that sees both ends can have neither digit.</source>
        <translation>候选数同为某两个数字的格连成一条链，两个数字交替出现。格数为偶数时两端不同，因此同时看到两端的格不能是其中任何一个。</translation>
    </message>
    <message>
        <source>A digit has only two places in each of two rows, columns or boxes, and one end of each sees the other. So one of the far ends has the digit, and a cell that sees both does not. A grouped end is several cells in one box.</source>
        <translation>某数字在两个行、列或宫中各只有两个位置，且各有一端互相看得到。于是两个远端必有一个是该数字，同时看到两者的格就不是。分组的一端是同一宫里的几个格。</translation>
    </message>
    <message>
        <source>Follow one digit through rows, columns and boxes in which it has only two places: if it is not here, it is there. One end of the chain has the digit, so a cell that sees both ends does not.</source>
        <translation>沿着某数字只有两个位置的行、列和宫推下去：不在这里，就在那里。链的两端必有一端是该数字，同时看到两端的格就不是。</translation>
    </message>
    <message>
        <source>A middle cell sees two cells of two digits each, and those two share a digit. Whatever the middle cell is, one cell of the wing has that digit. A cell that sees all of its places there does not.</source>
        <translation>中间格看到两个双值格，这两个格有一个共同数字。无论中间格填什么，结构中总有一格是该数字。同时看到它所有位置的格就不是。</translation>
    </message>
    <message>
        <source>Two cells have the same two digits. Somewhere, one of the digits has only two places, and each sees one of the cells. So at least one cell has the other digit, and a cell that sees both does not.</source>
        <translation>两个格的候选数是相同的两个数字。其中一个数字在某处只有两个位置，且各看到其中一格。于是至少有一格是另一个数字，同时看到这两格的格就不是。</translation>
    </message>
    <message>
        <source>Four or more cells with only the same two digits could swap them, which would make two solutions. A proper puzzle has one, so one of their other digits must be true.</source>
        <translation>四个或更多的格若只有相同的两个数字，就可以互换而产生两个解。合格的题目只有一个解，所以它们的其他候选数必有一个为真。</translation>
    </message>
    <message>
        <source>One corner of a rectangle has only two digits. In the row and the column of the opposite corner, one of them can stand only in the rectangle. That corner cannot have the other, or the puzzle would have two solutions.</source>
        <translation>矩形的一个角只有两个候选数。在对角所在的行和列中，其中一个数字只能位于矩形内。对角不能是另一个数字，否则题目会有两个解。</translation>
    </message>
    <message>
        <source>Nearly every empty cell has two digits left. If all did, with two places for each digit everywhere, the puzzle could not have exactly one solution. So one of the few extra digits is true.</source>
        <translation>几乎每个空格都只剩两个候选数。若全都如此，且每个数字处处都有两个位置，题目就不可能恰有一个解。所以多出的少数候选数中必有一个为真。</translation>
    </message>
    <message>
        <source>In a box, a digit can stand only in one row and one column. Elsewhere it has two places in a line, one of them on an arm of that cross. It then leaves the cell where the other place and the other arm meet.</source>
        <translation>在一个宫里，某数字只能位于一行和一列上。它在别处某条线上只有两个位置，其中一个在这个十字的一臂上。于是另一位置与另一臂相交的格不能是它。</translation>
    </message>
    <message>
        <source>Wherever a digit has only two places, put them in different groups, and go on from there. One whole group has the digit. A cell that sees both groups does not, and nor does a group that clashes with itself.</source>
        <translation>凡某数字只有两个位置之处，就把它们分入不同的两组，并继续延伸。必有一整组是该数字。同时看到两组的格不是它，自相冲突的那一组也不是。</translation>
    </message>
    <message>
        <source>Follow cells that have two digits each: if the first is not one digit, it is the other, which decides the next. If the last cell ends on the digit that the first began with, a cell that sees both ends cannot have it.</source>
        <translation>沿着双值格推下去：第一格不是这个数字，就是另一个，从而决定下一格。若最后一格落在起始的那个数字上，同时看到两端的格就不能是它。</translation>
    </message>
    <message>
        <source>Each of two sets of cells has one digit more than it has cells. If only one set can have a digit that they share, the other needs all the rest of its own. So any other shared digit is in one of the sets, and not in a cell that sees all its places there.</source>
        <translation>两组格的候选数都比格数多一个。若某个共同数字只能属于其中一组，另一组就要用上其余全部数字。于是其他共同数字必在两组之一，同时看到它所有位置的格就不是它。</translation>
    </message>
    <message>
        <source>List the ways to fill two or three cells, and strike those that would leave another cell with no digit. A digit that is in none of the remaining ways can go.</source>
        <translation>列出两三个格的所有填法，划去会使另一格无数可填的那些。不在任何剩余填法中的数字即可排除。</translation>
    </message>
    <message>
        <source>If this is false, that is true; then that other is false, and so on, through cells and through rows, columns and boxes. One end of the chain is true, so whatever clashes with both is not.</source>
        <translation>此为假则彼为真，于是另一个又为假，如此经过格、行、列和宫推下去。链必有一端为真，所以与两端都冲突的候选数为假。</translation>
    </message>
    <message>
        <source>Try each digit of a cell, or each place of a digit, and follow where it leads. What comes out the same in every case must be so.</source>
        <translation>逐一假设某格的每个候选数，或某数字的每个位置，并推下去。每种情况下都相同的结果必然成立。</translation>
    </message>
    <message>
        <source>The clues have several solutions, and logic cannot choose between them. Any digit that leads to one is right.</source>
        <translation>这些已知数有多个解，逻辑无法在其中作出选择。能得到一个解的数字都算对。</translation>
    </message>
    <message>
        <source>Suppose that a digit is in a cell, or that it is not, and follow where that leads. If it ends in a contradiction, the opposite is true.</source>
        <translation>假设某格是或不是某个数字，并推下去。若得出矛盾，则相反的结论成立。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Ninefold</source>
        <translation>关于 Ninefold(&amp;A)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>1–9</source>
        <translation>1–9</translation>
    </message>
    <message>
        <source>Set the clue and move on</source>
        <translation>填入已知数并移到下一格</translation>
    </message>
    <message>
        <source>0  .  Space</source>
        <translation>0  .  空格键</translation>
    </message>
    <message>
        <source>Clear the cell and move on</source>
        <translation>清除该格并移到下一格</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Take back the last cell typed</source>
        <translation>撤回上一格的输入</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Go to the start of the next row</source>
        <translation>移到下一行开头</translation>
    </message>
    <message>
        <source>Arrows, Home, End</source>
        <translation>方向键、Home、End</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>离开盘面</translation>
    </message>
    <message>
        <source>Enter the digit, or toggle its note, corner mark or colour</source>
        <translation>填入数字，或切换对应的笔记、角标或颜色</translation>
    </message>
    <message>
        <source>Shift+1–9</source>
        <translation>Shift+1–9</translation>
    </message>
    <message>
        <source>Toggle a corner mark</source>
        <translation>切换角标</translation>
    </message>
    <message>
        <source>Drag, Ctrl+click, Shift+arrows</source>
        <translation>拖动、Ctrl+单击、Shift+方向键</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>选择多格</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Toggle the note under the mouse</source>
        <translation>切换鼠标所指的笔记</translation>
    </message>
    <message>
        <source>0  .  Space, Backspace</source>
        <translation>0  .  空格键、Backspace</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>清除该格</translation>
    </message>
    <message>
        <source>About Ninefold</source>
        <translation>关于 Ninefold</translation>
    </message>
    <message>
        <source>Ninefold %1</source>
        <translation>Ninefold %1</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>其他按键</translation>
    </message>
    <message>
        <source>These are the keys of the mode that you are in.</source>
        <translation>以下是当前模式的按键。</translation>
    </message>
    <message>
        <source>Check, play and watch a Sudoku being solved.</source>
        <translation>检查数独、动手做题、观看求解过程。</translation>
    </message>
    <message>
        <source>Ninefold uses Qt %1 under the GNU LGPL, version 3.</source>
        <translation>Ninefold 依照 GNU LGPL 第 3 版使用 Qt %1。</translation>
    </message>
    <message>
        <source>All that comes with it, and each licence, is listed in %1.</source>
        <translation>随附的所有软件及其许可证列在 %1 中。</translation>
    </message>
</context>
<context>
    <name>HintMarks</name>
    <message>
        <source>This entry is wrong.</source>
        <translation>这个数填错了。</translation>
    </message>
    <message>
        <source>A needed note is missing here.</source>
        <translation>这里漏了一个必需的笔记。</translation>
    </message>
</context>
<context>
    <name>JobRunner</name>
    <message>
        <source>Ninefold ran out of memory, and left a task unfinished.</source>
        <translation>Ninefold 内存不足，有一项任务未能完成。</translation>
    </message>
    <message>
        <source>A task was left unfinished: %1.</source>
        <translation>有一项任务未能完成：%1。</translation>
    </message>
    <message>
        <source>A task was left unfinished, for an unknown reason.</source>
        <translation>有一项任务未能完成，原因不明。</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>It prints the same grid whatever it is given.</source>
        <translation>无论输入什么，它都输出同一个盘面。</translation>
    </message>
    <message>
        <source>It was tested with other grids written into a copy of its source. An online judge would refuse it as it stands, because it reads no input.</source>
        <translation>测试时把其他盘面写入了源代码的副本。它不读取输入，因此在线评测系统不会接受现在的写法。</translation>
    </message>
    <message>
        <source>It reads its grid from input.txt. Ninefold makes that file, but a real judge has none: read standard input instead.</source>
        <translation>它从 input.txt 读取盘面。Ninefold 会生成这个文件，但真正的评测系统没有，请改为读取标准输入。</translation>
    </message>
</context>
<context>
    <name>JudgementDisplay</name>
    <message>
        <source>Accepted</source>
        <translation>答案正确</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>没有输出</translation>
    </message>
    <message>
        <source>Wrong format</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>Several grids</source>
        <translation>多个盘面</translation>
    </message>
    <message>
        <source>Not the smallest</source>
        <translation>不是最小解</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>运行超时</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>程序输出：</translation>
    </message>
    <message>
        <source>On standard error:</source>
        <translation>标准错误：</translation>
    </message>
    <message>
        <source>A blank in the input.</source>
        <translation>输入中待填的格。</translation>
    </message>
    <message>
        <source>The clue here was changed.</source>
        <translation>这里的已知数被改动了。</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Input ignored</source>
        <translation>忽略了输入</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>%1, on a full grid</source>
        <translation>%1：没有空格的盘面</translation>
    </message>
    <message>
        <source>%1, on a grid of one blank</source>
        <translation>%1：只有一个空格的盘面</translation>
    </message>
    <message numerus="yes">
        <source>%1, on a grid of %n blanks</source>
        <translation>
            <numerusform>%1：有 %n 个空格的盘面</numerusform>
        </translation>
    </message>
    <message>
        <source>The compiler&apos;s warnings:</source>
        <translation>编译器警告：</translation>
    </message>
    <message>
        <source>None of %1 grids passed</source>
        <translation>%1 个盘面均未通过</translation>
    </message>
    <message>
        <source>%1 of %2 grids passed, the slowest in %3 s</source>
        <translation>%2 个盘面中通过 %1 个，最慢 %3 秒</translation>
    </message>
    <message>
        <source>%1 of %2 grids passed</source>
        <translation>%2 个盘面中通过 %1 个</translation>
    </message>
</context>
<context>
    <name>KeptFacts</name>
    <message>
        <source>Solved in %1</source>
        <translation>已解出，用时 %1</translation>
    </message>
    <message>
        <source>%1 of %2 filled  ·  %3</source>
        <translation>已填 %1/%2  ·  %3</translation>
    </message>
    <message>
        <source>From a photo</source>
        <translation>来自照片</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A date format: d is the day, and MMMM the month&apos;s name.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>The past week</source>
        <extracomment>A date format: MMMM is the month&apos;s name, and yyyy the year.</extracomment>
        <translation>过去一周</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>%1 (no font is installed)</source>
        <translation>%1（未安装字体）</translation>
    </message>
    <message>
        <source>No font for %1 is installed, so Ninefold is in English. On Debian and Ubuntu, the package fonts-noto-cjk has one.</source>
        <translation>未安装%1字体，因此 Ninefold 以英文显示。在 Debian 和 Ubuntu 上，可安装 fonts-noto-cjk 软件包。</translation>
    </message>
    <message>
        <source>sans-serif</source>
        <extracomment>The fonts to prefer for this language, parted by commas. Any font with its characters would do, but a Japanese one, say, draws Chinese wrongly.</extracomment>
        <translation>Noto Sans CJK SC,Microsoft YaHei UI,PingFang SC</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who cannot read this language.</extracomment>
        <translation>语言/Language(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>LikelyCause</name>
    <message>
        <source>It had printed a right answer, so it probably goes on searching. Stop as soon as the answer is out.</source>
        <translation>它已经输出了正确答案，所以多半是还在继续搜索。输出答案后应立即停止。</translation>
    </message>
    <message>
        <source>Its answer was right, but a judge wants the program to end normally, with exit status 0.</source>
        <translation>答案是对的，但评测系统要求程序正常结束，退出码为 0。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so the search probably carries on after the first. Print one and stop: exit, or return true all the way up.</source>
        <translation>这道题有多个解，搜索多半在找到第一个解后还在继续。输出一个就应停止：直接退出，或逐层返回 true。</translation>
    </message>
    <message>
        <source>Print only once, when the board is full. Anything else belongs on standard error.</source>
        <translation>只在盘面填满时输出一次。其他内容应写到标准错误。</translation>
    </message>
    <message>
        <source>Take the cells in reading order and the digits from 1 up, and stop at the first solution.</source>
        <translation>从左到右、从上到下取格，数字从 1 开始由小到大尝试，找到第一个解就停止。</translation>
    </message>
    <message>
        <source>It probably does not skip cells that are filled already, or has row and column the wrong way round.</source>
        <translation>它多半没有跳过已有数字的格，或是把行和列弄反了。</translation>
    </message>
    <message>
        <source>This grid takes no time, so a loop or the recursion never ends. See that each round moves on to another digit or cell.</source>
        <translation>这个盘面本应瞬间解出，可见某个循环或递归永不结束。请确保每一轮都会换到下一个数字或下一格。</translation>
    </message>
    <message>
        <source>It fills a blank anywhere but in the last row or column, so a loop probably stops one short.</source>
        <translation>除了最后一行或最后一列，其他位置的空格它都能填，所以多半是某个循环少执行了一次。</translation>
    </message>
    <message>
        <source>It fills other blanks, but not one that needs %1. Check that it tries all of 1 to 9.</source>
        <translation>其他空格它能填，却填不了应填 %1 的空格。请检查是否把 1 到 9 都试过了。</translation>
    </message>
    <message>
        <source>It can fill the first cell, but in other boxes it turns down the only digit that fits.</source>
        <translation>它能填第一格，但在其他宫里却拒绝了唯一能填的数字。</translation>
    </message>
    <message>
        <source>There was nothing to fill in, so look at how it reads and prints: %1 gives nine lines of nine digits with spaces between. Also test whether the board is full before looking for the next blank.</source>
        <translation>这个盘面没有要填的格，所以请检查输入输出：%1 的输入是九行，每行九个数字，以空格分隔。另外，在寻找下一个待填格之前，应先判断盘面是否已满。</translation>
    </message>
    <message>
        <source>There was nothing to fill in, so look at how it reads and prints: %1 gives nine lines of nine digits with no spaces. Also test whether the board is full before looking for the next blank.</source>
        <translation>这个盘面没有要填的格，所以请检查输入输出：%1 的输入是九行，每行九个数字，中间不加分隔。另外，在寻找下一个待填格之前，应先判断盘面是否已满。</translation>
    </message>
    <message>
        <source>There is only one blank. Either it does not stop at the answer, and erases the digit on its way back: return true all the way up. Or it stops one blank early, and never fills the last one.</source>
        <translation>只有一个空格。可能是它找到答案后没有停止，返回途中又擦掉了数字：应逐层返回 true。也可能是它提前一个空格就停了，始终没有填最后一个。</translation>
    </message>
    <message>
        <source>There is only one blank. It may turn down the digit that fits, through a wrong box index or table. Or it does not stop and print when the last blank is filled.</source>
        <translation>只有一个空格。可能是宫的下标或标记数组有误，使它拒绝了能填的数字。也可能是填完最后一个空格后，它没有停下来输出。</translation>
    </message>
    <message>
        <source>It can fill the first cell, but not these blanks, which need no backtracking. Check that it goes on to every blank, and tries all of 1 to 9.</source>
        <translation>它能填第一格，却填不了这些无需回溯的空格。请检查是否处理了每个空格，并把 1 到 9 都试过了。</translation>
    </message>
    <message>
        <source>The only blank is the last cell, so it probably stops one cell early. The board is full after cell 80, not at it: check the bounds of the loop or recursion.</source>
        <translation>唯一的空格是最后一格，所以它多半提前一格就停了。处理完下标为 80 的格，盘面才算填满，而不是刚到这一格时：请检查循环或递归的边界。</translation>
    </message>
    <message>
        <source>Two digits fit in each blank here. It probably fills only cells that have a single candidate. When there is none, it must try a digit and search on.</source>
        <translation>这里每个空格都有两个数字可填。它多半只会填仅有一个候选数的格。没有这样的格时，必须试填一个数字并继续搜索。</translation>
    </message>
    <message>
        <source>It solves small grids, so it may just be slow. Check each digit as it is placed, not the whole board at the end, and stop at the first solution.</source>
        <translation>空格少的盘面它能解出，所以可能只是太慢。应在每次填数时就检查，而不是最后才检查整个盘面，并在找到第一个解时停止。</translation>
    </message>
    <message>
        <source>This is one of the hard puzzles, made to defeat reading order, and the program passed all the others: it is probably correct, but slow here. Take the cell with the fewest candidates first.</source>
        <translation>这是专门克制逐格顺序搜索的难题之一，而程序通过了其余所有题目：它多半是正确的，只是在这里太慢。请优先选择候选数最少的格。</translation>
    </message>
    <message>
        <source>Print the nine rows and nothing else. Prompts and notes belong on standard error.</source>
        <translation>只输出这九行，不要输出其他内容。提示语和说明应写到标准错误。</translation>
    </message>
    <message>
        <source>The digits are there, but the spacing or layout is wrong. %1 wants each row on a line, like 1 2 3 4 5 6 7 8 9, and nothing else.</source>
        <translation>数字都有，但间隔或排列不对。%1 要求盘面每行占一行，形如 1 2 3 4 5 6 7 8 9，且不能有其他内容。</translation>
    </message>
    <message>
        <source>The digits are there, but the spacing or layout is wrong. %1 wants each row on a line, like 123456789, and nothing else.</source>
        <translation>数字都有，但间隔或排列不对。%1 要求盘面每行占一行，形如 123456789，且不能有其他内容。</translation>
    </message>
    <message>
        <source>It places digits that clash, so its check lets too much through. See that it knows of the clues, and of the digits that it has placed.</source>
        <translation>它填入了相互冲突的数字，说明检查过于宽松。请确保检查时既考虑已知数，也考虑它自己填入的数字。</translation>
    </message>
    <message>
        <source>Its check of the row is probably missing, or looks at the wrong cells.</source>
        <translation>它多半漏了对行的检查，或是查错了格。</translation>
    </message>
    <message>
        <source>Its check of the column is probably missing, or looks at the wrong cells.</source>
        <translation>它多半漏了对列的检查，或是查错了格。</translation>
    </message>
    <message>
        <source>A digit that fits here leads to a dead end. It resets the cell, but probably not its tables of used digits: undo every change that placing the digit made, and then try the next one.</source>
        <translation>这里有个能填的数字会走进死路。它重置了该格，但多半没有重置记录已用数字的标记数组：应撤销填数时所做的全部改动，再试下一个数字。</translation>
    </message>
    <message>
        <source>A digit that fits here leads to a dead end, and it does not backtrack properly. After a call fails, undo the digit: set the cell back to 0, and reset any tables of used digits. Then try the next digit, and return failure after the last.</source>
        <translation>这里有个能填的数字会走进死路，而它没有正确回溯。调用失败后应撤回该数字：把该格重置为 0，并重置记录已用数字的标记数组。然后试下一个数字，全部试完后返回失败。</translation>
    </message>
    <message>
        <source>The box index is the likeliest fault: a box starts at row / 3 * 3 and col / 3 * 3, and its number is row / 3 * 3 + col / 3.</source>
        <translation>最可能出错的是宫的下标：宫的起始行、列为 row / 3 * 3 和 col / 3 * 3，编号为 row / 3 * 3 + col / 3。</translation>
    </message>
    <message>
        <source>It solves this grid alone, but not after another one in the same process, which is how this judge sends them. A table, counter or flag is left over from the case before: reset all of them for each case.</source>
        <translation>单独给出这个盘面时它能解出，但像这个评测系统那样在同一进程中先给另一个盘面，它就会出错。上一组数据的数组、计数器或标志没有清除，请在每组数据前全部重置。</translation>
    </message>
    <message>
        <source>A grid for testing is probably still in the source. Take it out, and solve the one that is read.</source>
        <translation>源代码里可能还留着测试用的盘面。请删掉它，改为求解读入的盘面。</translation>
    </message>
    <message>
        <source>A solver needs very little, so a recursion probably never ends, or a list grows for ever. See that each call moves on to another cell.</source>
        <translation>求解只需要很少的内存，因此很可能是递归没有终止，或某个列表在不断增长。请确认每次调用都会前进到另一个格子。</translation>
    </message>
    <message>
        <source>There was nothing to fill in, so look at how it takes the grid and gives it back. Also test whether the board is full before looking for the next blank.</source>
        <translation>没有需要填的格子，因此请检查读入和交回盘面的方式。另外，在寻找下一个空格之前，先判断盘面是否已满。</translation>
    </message>
    <message>
        <source>LeetCode wants &apos;1&apos; to &apos;9&apos;, not the numbers 1 to 9, and &apos;.&apos; for a blank.</source>
        <translation>LeetCode 要求字符 &apos;1&apos; 到 &apos;9&apos;，而不是整数 1 到 9，空格用 &apos;.&apos; 表示。</translation>
    </message>
    <message>
        <source>Print the answer and nothing else. Prompts and notes belong on standard error.</source>
        <translation>只输出答案。提示语和备注应输出到标准错误。</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>solve():</source>
        <translation>solve():</translation>
    </message>
    <message>
        <source>if no cell is empty: return solved</source>
        <translation>if 没有空格: return 成功</translation>
    </message>
    <message>
        <source>if digit clashes: continue</source>
        <translation>if 数字有冲突: continue</translation>
    </message>
    <message>
        <source>place digit in cell</source>
        <translation>把数字填入当前格</translation>
    </message>
    <message>
        <source>if solve(): return solved</source>
        <translation>if solve(): return 成功</translation>
    </message>
    <message>
        <source>erase cell</source>
        <translation>擦除当前格</translation>
    </message>
    <message>
        <source>return failed</source>
        <translation>return 失败</translation>
    </message>
    <message>
        <source>cell = %1</source>
        <translation>当前格 = %1</translation>
    </message>
    <message>
        <source>digit = %1</source>
        <translation>数字 = %1</translation>
    </message>
    <message>
        <source>for digit in 1..9:</source>
        <translation>for 数字 in 1..9:</translation>
    </message>
    <message>
        <source>erase cell, and put the candidates back</source>
        <translation>擦除当前格，并恢复候选数</translation>
    </message>
    <message>
        <source>ac3(queue):</source>
        <translation>ac3(队列):</translation>
    </message>
    <message>
        <source>while queue has an arc from cell to peer:</source>
        <translation>while 队列中有从当前格到相关格的弧:</translation>
    </message>
    <message>
        <source>if peer has one digit, and cell has it too:</source>
        <translation>if 相关格只有一个数字，且当前格也有它:</translation>
    </message>
    <message>
        <source>remove it from cell</source>
        <translation>从当前格删去它</translation>
    </message>
    <message>
        <source>if cell has none left: return failed</source>
        <translation>if 当前格一个也不剩: return 失败</translation>
    </message>
    <message>
        <source>queue the arcs from its other peers to cell</source>
        <translation>把其他相关格到当前格的弧加入队列</translation>
    </message>
    <message>
        <source>if ac3(every arc): solve()</source>
        <translation>if ac3(所有的弧): solve()</translation>
    </message>
    <message>
        <source>cell = %1, peer = %2</source>
        <translation>当前格 = %1，相关格 = %2</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Part of the hint.</source>
        <translation>提示涉及此格。</translation>
    </message>
    <message>
        <source>Cannot be %1.</source>
        <translation>不能是 %1。</translation>
    </message>
    <message>
        <source>Part of the hint, in its second group.</source>
        <translation>提示的一部分，属于第二组。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>The small digits are what each cell can still be. Circled ones carry the argument, and struck ones are ruled out.</source>
        <translation>小数字是各格的候选数。圈出的是推理的依据，划掉的已被排除。</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <translation>结论：%1。</translation>
    </message>
    <message>
        <source>Point at a line to see it on the board. A hollow circle is taken as false, a full one as true, and struck digits are ruled out.</source>
        <translation>指向某一行即可在盘面上查看。空心圆假设为假，实心圆假设为真，划掉的数字已被排除。</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>A new call begins, with variables of its own.</source>
        <translation>新的一次调用开始，它有自己的变量。</translation>
    </message>
    <message>
        <source>This call takes the cell %1.</source>
        <translation>本次调用选取 %1。</translation>
    </message>
    <message>
        <source>The loop comes to %1, for %2.</source>
        <translation>循环进行到 %1，准备在 %2 尝试。</translation>
    </message>
    <message>
        <source>The loop runs out: no digit fits at %1.</source>
        <translation>循环结束：%1 无数可填。</translation>
    </message>
    <message>
        <source>The loop runs out: %1 has no digit left to try.</source>
        <translation>循环结束：%1 已没有数字可试。</translation>
    </message>
    <message>
        <source>%1 does not clash at %2.</source>
        <translation>%1 在 %2 没有冲突。</translation>
    </message>
    <message>
        <source>With %1 at %2, its peer %3 has no candidate left, so no call is made.</source>
        <translation>%2 填 %1 后，其相关格 %3 没有候选数了，因此不再递归调用。</translation>
    </message>
    <message>
        <source>With %1 at %2, the function calls itself, and waits here for the answer.</source>
        <translation>%2 填 %1 后，函数调用自身，并在此等待结果。</translation>
    </message>
    <message>
        <source>The call for %1 returns failure.</source>
        <translation>处理 %1 的调用返回失败。</translation>
    </message>
    <message>
        <source>The call for %2 carries on where it waited: its %1 has failed.</source>
        <translation>处理 %2 的调用从等待处继续：它填的 %1 失败了。</translation>
    </message>
    <message>
        <source>The call for %2 hears of the success, keeps its %1, and returns too.</source>
        <translation>处理 %2 的调用得知已成功，保留所填的 %1，也随之返回。</translation>
    </message>
    <message>
        <source>%1, placed at step %2, costs %3 step: it is a dead end.</source>
        <translation>第 %2 步填入的 %1 耗费 %3 步：这是一条死路。</translation>
    </message>
    <message>
        <source>%1, placed at step %2, costs %3 step: everything tried after it fails.</source>
        <translation>第 %2 步填入的 %1 耗费 %3 步：其后的尝试全部失败。</translation>
    </message>
    <message>
        <source>%1, placed at step %2, stays: the solution follows in %3 step.</source>
        <translation>第 %2 步填入的 %1 得以保留：经过 %3 步得出解。</translation>
    </message>
    <message>
        <source>%1, placed at step %2, costs at least %3 step: its end is not known yet.</source>
        <translation>第 %2 步填入的 %1 至少耗费 %3 步：结果尚未可知。</translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, costs %3 steps: it is a dead end.</source>
        <translation>
            <numerusform>第 %2 步填入的 %1 耗费 %3 步：这是一条死路。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, costs %3 steps: everything tried after it fails.</source>
        <translation>
            <numerusform>第 %2 步填入的 %1 耗费 %3 步：其后的尝试全部失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, stays: the solution follows in %3 steps.</source>
        <translation>
            <numerusform>第 %2 步填入的 %1 得以保留：经过 %3 步得出解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, costs at least %3 steps: its end is not known yet.</source>
        <translation>
            <numerusform>第 %2 步填入的 %1 至少耗费 %3 步：结果尚未可知。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 does not fit at %2: %3 already has its %1 at %4.</source>
        <translation>%2 不能填 %1：%3已经有 %1 了，位于 %4。</translation>
    </message>
    <message>
        <source>Solved: every cell is filled, and nothing clashes.</source>
        <translation>已解出：所有格都已填满，且没有冲突。</translation>
    </message>
    <message>
        <source>The program has ended without a solution on its board.</source>
        <translation>程序已结束，但它的盘面上没有得出解。</translation>
    </message>
    <message>
        <source>There is no solution: every possibility has been tried, and each one failed.</source>
        <translation>无解：所有可能都已试过，全部失败。</translation>
    </message>
    <message>
        <source>The recording ends here, before the program had finished.</source>
        <translation>录制到此为止，此时程序尚未结束。</translation>
    </message>
    <message>
        <source>%1 is placed at %2, but %3 already has its %1 at %4.</source>
        <translation>在 %2 填入 %1，但%3已经有 %1 了，位于 %4。</translation>
    </message>
    <message>
        <source>%1 fits at %2, so it is placed there.</source>
        <translation>%2 能填 %1，于是填入。</translation>
    </message>
    <message>
        <source>%1 is placed at %2, its only place in %3.</source>
        <translation>在 %2 填入 %1，这是它在%3中唯一的位置。</translation>
    </message>
    <message>
        <source>%1 is placed at %2, where no other digit fits.</source>
        <translation>在 %2 填入 %1，该格不能填其他数字。</translation>
    </message>
    <message>
        <source>%1 is placed at %2 as a guess: the candidates are %3.</source>
        <translation>在 %2 试填 %1：候选数有 %3。</translation>
    </message>
    <message>
        <source>%1 is taken back from %2.</source>
        <translation>撤回 %2 的 %1。</translation>
    </message>
    <message>
        <source>%3 has no digit left to try, so %1 is taken back from %2.</source>
        <translation>%3 已没有数字可试，于是撤回 %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 does not fit: this row already has one.</source>
        <translation>%1 不能填：这一行已经有了。</translation>
    </message>
    <message>
        <source>%1 does not fit: this column already has one.</source>
        <translation>%1 不能填：这一列已经有了。</translation>
    </message>
    <message>
        <source>%1 does not fit: this box already has one.</source>
        <translation>%1 不能填：这一宫已经有了。</translation>
    </message>
    <message>
        <source>Dead end: nothing fits in the ringed cell, so the %1 is taken back.</source>
        <translation>死路：圈出的格什么都填不了，所以撤回 %1。</translation>
    </message>
    <message>
        <source>Everything after this %1 failed, so it is taken back too.</source>
        <translation>这个 %1 之后的尝试全部失败，所以它也要撤回。</translation>
    </message>
    <message>
        <source>%1 fits here, so it goes in for now.</source>
        <translation>%1 可以填在这里，先填上。</translation>
    </message>
    <message>
        <source>%1 has no other place in %2.</source>
        <translation>%1 在%2中没有别的位置。</translation>
    </message>
    <message>
        <source>Only %1 fits here.</source>
        <translation>这里只能填 %1。</translation>
    </message>
    <message>
        <source>This cell could be %2. It guesses %1.</source>
        <translation>这一格可能是 %2。先猜 %1。</translation>
    </message>
    <message>
        <source>This call looks for a place for %1.</source>
        <translation>这次调用为%1 找位置。</translation>
    </message>
    <message>
        <source>The loop runs out: there is no place left for %1.</source>
        <translation>循环结束：%1 已没有位置。</translation>
    </message>
    <message>
        <source>AC-3 has failed: %1 has no candidate left, so no call is made.</source>
        <translation>AC-3 失败：%1 已没有候选数，因此不再调用。</translation>
    </message>
    <message>
        <source>Dead end: %2 has no place left for its %3, so the %1 is taken back.</source>
        <translation>死路：%2已没有 %3 的位置，于是撤回 %1。</translation>
    </message>
    <message>
        <source>%1 has several places in %2. It guesses this one.</source>
        <translation>%1 在%2有几个位置，先试这一个。</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%2的 %1</translation>
    </message>
    <message>
        <source>Each digit of %1 leaves %2 another, so this arc changes nothing.</source>
        <translation>%1 无论取哪个数字，%2 都还有别的可取，所以这条弧不改变什么。</translation>
    </message>
    <message>
        <source>%2 can only be %3, so %1 loses its %3, and has nothing left.</source>
        <translation>%2 只能是 %3，所以 %1 失去 %3，一个也不剩了。</translation>
    </message>
    <message>
        <source>%2 can only be %3, so %1 loses its %3, and the arcs to it join the queue.</source>
        <translation>%2 只能是 %3，所以 %1 失去 %3，指向它的弧加入队列。</translation>
    </message>
    <message>
        <source>%1 is placed at %2 as a guess: it has other places in %3.</source>
        <translation>在 %2 试填 %1：它在%3还有别的位置。</translation>
    </message>
    <message>
        <source>No place is left to try for %3, so %1 is taken back from %2.</source>
        <translation>%3 的位置都试过了，于是撤回 %2 的 %1。</translation>
    </message>
    <message>
        <source>The search has not begun.</source>
        <translation>搜索尚未开始。</translation>
    </message>
    <message>
        <source>Dead end: %1 at %2 left no place for %3, so it is taken back.</source>
        <translation>死路：%2 的 %1 使 %3 没有位置，于是将其撤回。</translation>
    </message>
    <message>
        <source>Dead end: %1 at %2 left no digit for %3, so it is taken back.</source>
        <translation>死路：%2 的 %1 使 %3 无数可填，于是将其撤回。</translation>
    </message>
</context>
<context>
    <name>Omissions</name>
    <message>
        <source>1 solution was passed over</source>
        <translation>跳过了 1 个答案</translation>
    </message>
    <message>
        <source>%1 solutions were passed over</source>
        <translation>跳过了 %1 个答案</translation>
    </message>
    <message>
        <source>1 commented-out, empty or repeated grid was passed over</source>
        <translation>跳过了 1 个被注释、空白或重复的盘面</translation>
    </message>
    <message>
        <source>%1 commented-out, empty or repeated grids were passed over</source>
        <translation>跳过了 %1 个被注释、空白或重复的盘面</translation>
    </message>
    <message>
        <source>1 game has more than six colours, so some of them now look the same</source>
        <translation>有 1 局用了六种以上的颜色，其中一些现在看起来相同</translation>
    </message>
    <message>
        <source>%1 games have more than six colours, so some of them now look the same</source>
        <translation>有 %1 局用了六种以上的颜色，其中一些现在看起来相同</translation>
    </message>
    <message>
        <source>words that are not valid text, first on line %1, were left out; to keep them, save the file as UTF-8</source>
        <translation>已略去不是有效文本的文字（最早在第 %1 行）；如需保留，请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>pencil marks in 1 cell were left out</source>
        <translation>1 个格中的铅笔标记已略去</translation>
    </message>
    <message>
        <source>pencil marks in %1 cells were left out</source>
        <translation>%1 个格中的铅笔标记已略去</translation>
    </message>
    <message>
        <source>no grid was found on 1 page</source>
        <translation>有 1 页未找到盘面</translation>
    </message>
    <message>
        <source>no grid was found on %1 pages</source>
        <translation>有 %1 页未找到盘面</translation>
    </message>
</context>
<context>
    <name>PassedOver</name>
    <message>
        <source>%1 belongs at %2, but line %3 turned it down: “%4” was true.</source>
        <translation>%2 应填 %1，但第 %3 行拒绝了它：“%4”为真。</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but line %3 turned it down: “%4” was false.</source>
        <translation>%2 应填 %1，但第 %3 行拒绝了它：“%4”为假。</translation>
    </message>
    <message>
        <source>Line %1 last changed what it read, and that stayed when the digit was taken back.</source>
        <translation>它读取的内容最后由第 %1 行修改，而撤回数字时没有恢复。</translation>
    </message>
    <message>
        <source>Line %1 last changed what it read.</source>
        <translation>它读取的内容最后由第 %1 行修改。</translation>
    </message>
    <message>
        <source>The board still holds a digit that line %1 placed in a call that failed.</source>
        <translation>盘面上还留着一次失败的调用在第 %1 行填入的数字。</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but the loop at line %3 was left before it came to that digit.</source>
        <translation>%2 应填 %1，但还没轮到这个数字，就跳出了第 %3 行的循环。</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but the loop at line %3 ended without trying it.</source>
        <translation>%2 应填 %1，但第 %3 行的循环没有尝试它就结束了。</translation>
    </message>
    <message>
        <source>The digit just placed is right, but it is taken back after the test at line %1.</source>
        <translation>刚填入的数字是对的，却在第 %1 行的判断之后被撤回。</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but no digit is tried there: the loop at line %3 ends one round early.</source>
        <translation>%2 应填 %1，但那里没有尝试任何数字：第 %3 行的循环少执行了一次。</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but no digit is tried there.</source>
        <translation>%2 应填 %1，但那里没有尝试任何数字。</translation>
    </message>
</context>
<context>
    <name>PastedReader</name>
    <message>
        <source>its kept file is damaged</source>
        <translation>保留的文件已损坏</translation>
    </message>
</context>
<context>
    <name>PatternWords</name>
    <message>
        <source>%1 sees all of %2.</source>
        <translation>%1 能看到 %2 中的每一格。</translation>
    </message>
    <message>
        <source>%1 each see all of %2.</source>
        <translation>%1 都能看到 %2 中的每一格。</translation>
    </message>
    <message>
        <source>%1 sees both %2 and %3.</source>
        <translation>%1 同时看到 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 each see both %2 and %3.</source>
        <translation>%1 都同时看到 %2 和 %3。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only stand in %3, or else in a fin: %4.</source>
        <translation>在%1中，数字 %2 只能位于%3，或者位于鳍：%4。</translation>
    </message>
    <message>
        <source>If no fin is %1, then %2 use up the %1s of %3.</source>
        <translation>如果鳍都不是 %1，%2就会用完%3的 %1。</translation>
    </message>
    <message>
        <source>If a fin is %1, it keeps %1 out of %2 as well.</source>
        <translation>如果某个鳍是 %1，%2 同样不能是 %1。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1 只能是 %2。</translation>
    </message>
    <message>
        <source>%1 can only hold %2: one digit more than they have cells.</source>
        <translation>%1 只能填 %2：数字比格数多一个。</translation>
    </message>
    <message>
        <source>The two sets cannot both have %1, since those places see each other. So each loses one of these digits, and needs all its others.</source>
        <translation>两组不能同时含有 %1，因为那些位置互相看得到。所以每组各失去其中一个数字，并要用上其余全部数字。</translation>
    </message>
    <message>
        <source>Each of the digits then stands in one of these cells, and whatever clashes with all of its places there is impossible.</source>
        <translation>于是每个数字都在这些格之一，与它所有位置都冲突的候选数不可能成立。</translation>
    </message>
    <message>
        <source>The two sets cannot both have %1, since those places see each other. The set without it needs all its other digits.</source>
        <translation>两组不能同时含有 %1，因为那些位置互相看得到。没有它的那一组要用上其余全部数字。</translation>
    </message>
    <message>
        <source>Either way, %1 is %2.</source>
        <translation>无论哪种情况，%1 是 %2。</translation>
    </message>
    <message>
        <source>%1 can each only be %2, and each sees the next. So the two digits take turns.</source>
        <translation>%1 都只能是 %2，且每格都看到下一格。所以两个数字交替出现。</translation>
    </message>
    <message>
        <source>That gives one digit to %1 and the other to %2.</source>
        <translation>于是 %1 是其中一个数字，%2 是另一个。</translation>
    </message>
    <message>
        <source>Follow the rows, columns and boxes in which %1 has only two places. They make two groups: %2, and then %3.</source>
        <translation>沿着 %1 只有两个位置的行、列和宫推下去，得到两组：一组是 %2，另一组是 %3。</translation>
    </message>
    <message>
        <source>Every cell of one group is %1, and no cell of the other.</source>
        <translation>其中一组的每一格都是 %1，另一组则都不是。</translation>
    </message>
    <message>
        <source>But %1 and %2 of the first group see each other.</source>
        <translation>但第一组中的 %1 和 %2 互相看得到。</translation>
    </message>
    <message>
        <source>In the row and the column of %1, the only other places for %2 are %3.</source>
        <translation>在 %1 所在的行和列中，%2 的其他位置只有 %3。</translation>
    </message>
    <message>
        <source>If %1 were %2, both of those would be %3, and %4 would be %2.</source>
        <translation>如果 %1 是 %2，那两格就都是 %3，%4 就是 %2。</translation>
    </message>
    <message>
        <source>The two digits could then swap places in these four cells, but the puzzle has only one solution.</source>
        <translation>这样两个数字就能在这四格中互换，但题目只有一个解。</translation>
    </message>
</context>
<context>
    <name>PlayMessage</name>
    <message>
        <source>An entry is wrong</source>
        <translation>有一处填错了</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are wrong</source>
        <translation>
            <numerusform>有 %n 处填错了</numerusform>
        </translation>
    </message>
    <message>
        <source>Put that right before going on. Look at your entries in %1.</source>
        <translation>请先改正再继续。看看你在%1填的数。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>指给我看</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with what you entered in %1.</source>
        <translation>按你在 %1 填的数，这道题无法完成。</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>擦掉它</translation>
    </message>
    <message>
        <source>Take them out</source>
        <translation>全部擦掉</translation>
    </message>
    <message>
        <source>A needed note is missing</source>
        <translation>笔记有遗漏</translation>
    </message>
    <message>
        <source>Your entries are right, but a cell&apos;s notes leave out the digit that belongs there. Look at %1.</source>
        <translation>你填的数都对，但有一格的笔记漏掉了该格应填的数字。看看%1。</translation>
    </message>
    <message>
        <source>Your entries are right, but the notes in %1 leave out the digit that belongs there.</source>
        <translation>你填的数都对，但 %1 的笔记漏掉了该格应填的数字。</translation>
    </message>
    <message>
        <source>Restoring them puts back every digit that fits.</source>
        <translation>恢复笔记会补回所有能填的数字。</translation>
    </message>
    <message>
        <source>Restore the notes</source>
        <translation>恢复笔记</translation>
    </message>
    <message>
        <source>Step %1 of %2 towards the next digit.</source>
        <translation>推出下一个数字需要 %2 步，这是第 %1 步。</translation>
    </message>
    <message>
        <source>No puzzle yet</source>
        <translation>还没有题目</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>该你了</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>No mistakes so far</source>
        <translation>目前没有错误</translation>
    </message>
    <message>
        <source>The puzzle can be finished from here.</source>
        <translation>从当前盘面可以完成这道题。</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>看看为什么</translation>
    </message>
    <message>
        <source>Enter the digit</source>
        <translation>填入数字</translation>
    </message>
    <message>
        <source>%1 of %2 filled</source>
        <translation>已填 %1/%2</translation>
    </message>
    <message>
        <source>Choose a level for a new one, or type yours in under Clues.</source>
        <translation>选择难度生成新题，或在“已知数”中输入你的题。</translation>
    </message>
    <message>
        <source>The clues themselves cannot all be right. One may be mistyped.</source>
        <translation>已知数不可能全对，可能输错了一个。</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Undo, or a move, brings your game back.</source>
        <translation>撤销或再操作一步即可回到你的对局。</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>动画(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The system gave no reason.</source>
        <translation>系统未给出原因。</translation>
    </message>
</context>
<context>
    <name>ProcessTree</name>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>A scratch folder could not be made in %1.</source>
        <translation>无法在 %1 中创建临时文件夹。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not an executable, and its name does not end in .py, .js, .c, .cpp or .java.</source>
        <translation>%1 不是可执行文件，文件名也不以 .py、.js、.c、.cpp 或 .java 结尾。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for source code.</source>
        <translation>%1 超过了源代码 1 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 in the editor that made it.</source>
        <translation>%1 不是 UTF-8 文本。请在创建它的编辑器中另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>ProgramReport</name>
    <message>
        <source>It solved all %1 grids.</source>
        <translation>它解出了全部 %1 个盘面。</translation>
    </message>
    <message>
        <source>The function can end without a return, but it must give a value.</source>
        <translation>这个函数必须返回值，却可能没有 return 就结束。</translation>
    </message>
</context>
<context>
    <name>PuzzleList</name>
    <message>
        <source>Waiting until all of the collection is read and rated…</source>
        <translation>正在等待整个题集读取并评分完毕…</translation>
    </message>
</context>
<context>
    <name>PuzzleNames</name>
    <message>
        <source>Pasted puzzle %1</source>
        <translation>粘贴的题目 %1</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1，第 %2 题</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>文件名(&amp;N)：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>上一级文件夹</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>列表视图</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>详细视图</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>最近的位置</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 已存在。
要替换它吗？</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
找不到文件。
请检查文件名是否正确。</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>计算机</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>修改日期</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Show Details...</source>
        <translation>显示详情...</translation>
    </message>
    <message>
        <source>Hide Details...</source>
        <translation>隐藏详情...</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>打印(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>选项(&amp;O) &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>选项(&amp;O) &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>打印到文件（PDF）</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>本地文件</translation>
    </message>
    <message>
        <source>Write PDF file</source>
        <translation>生成 PDF 文件</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>打印机</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>属性(&amp;R)</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>类型：</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>输出文件(&amp;F)：</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>ReadError</name>
    <message>
        <source>row %1: %2</source>
        <translation>盘面第 %1 行：%2</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>这是文件夹或设备，不是文件</translation>
    </message>
    <message>
        <source>the input is empty</source>
        <translation>输入为空</translation>
    </message>
    <message>
        <source>no puzzle found; a puzzle is nine rows of nine digits, or 81 on one line, with 0 or . for a blank</source>
        <translation>未找到题目；题目应为九行、每行九个数字，或一行 81 个数字，空格用 0 或 . 表示</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file that it stands for</source>
        <translation>这是 Git LFS 指针，不是它所指的文件</translation>
    </message>
    <message>
        <source>the document is nested more than %1 levels deep</source>
        <translation>文档的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>this is a %1x%1 puzzle; only 9x9 is supported</source>
        <translation>这是 %1x%1 的题目；仅支持 9x9</translation>
    </message>
    <message>
        <source>this is not a classic Sudoku, but of the kind &quot;%1&quot;, which is not supported</source>
        <translation>这不是标准数独，而是不受支持的“%1”类型</translation>
    </message>
    <message>
        <source>a spreadsheet has turned the puzzle into the number %1, and its digits are lost; import that column as text</source>
        <translation>电子表格把题目转成了数值 %1，原有数字已丢失；请将该列按文本导入</translation>
    </message>
    <message>
        <source>the count here says %1 puzzles, but there are %2</source>
        <translation>此处标明有 %1 道题，实际却有 %2 道</translation>
    </message>
    <message>
        <source>the progress saved here does not fit its puzzle, and was left out</source>
        <translation>此处保存的进度与题目不符，已忽略</translation>
    </message>
    <message>
        <source>this progress came after its puzzle had been answered, and was left out</source>
        <translation>这份进度出现时，对应的题目已处理完毕，因此已忽略</translation>
    </message>
    <message>
        <source>position %1 is off the board</source>
        <translation>位置 %1 超出了盘面</translation>
    </message>
    <message>
        <source>this is a random seed for Solo, not a puzzle; copy the game&apos;s id instead</source>
        <translation>这是 Solo 的随机种子，不是题目；请改为复制游戏 ID</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>this is XML, but neither OpenSudoku nor KSudoku</source>
        <translation>这是 XML，但既不是 OpenSudoku 格式，也不是 KSudoku 格式</translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>该行长度超过 %1 MiB</translation>
    </message>
    <message>
        <source>a record is larger than %1 MiB</source>
        <translation>有一条记录超过 %1 MiB</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>内存不足，无法读取</translation>
    </message>
    <message>
        <source>with an empty row (line %1) the grid has %2 rows, and any of them could be the stray one; delete the one that is</source>
        <translation>算上一个全空的行（文本第 %1 行），盘面共有 %2 行，其中任何一行都可能是多余的；请删除多余的那一行</translation>
    </message>
    <message>
        <source>spaces seem to stand for blanks here, and it is unclear which cells they are; type 0 or . for each blank</source>
        <translation>这里似乎用空格字符表示未填的格，无法确定是哪些格；请用 0 或 . 表示每个未填的格</translation>
    </message>
    <message>
        <source>this looks like a grid, but in a layout that cannot be read; give it as nine rows of nine digits</source>
        <translation>这看起来像盘面，但其排列方式无法识别；请写成九行、每行九个数字</translation>
    </message>
    <message>
        <source>this looks like a packed code of GNOME Sudoku, which is not unpacked; export the puzzle from there instead</source>
        <translation>这看起来像 GNOME 数独的压缩代码，本程序不会解码；请改为从该程序导出题目</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks some of the digits, and may say which are clues; call it &quot;fixed&quot; if it does, or remove it</source>
        <translation>“%1”标记了部分数字，可能表示哪些是已知数；若是，请将其改名为“fixed”，否则请删除</translation>
    </message>
    <message>
        <source>this game of %1 is stored in a way that is not known</source>
        <translation>这个 %1 游戏的存储方式无法识别</translation>
    </message>
    <message>
        <source>the puzzle has %1 cells; it needs 81</source>
        <translation>题目有 %1 格，应为 81 格</translation>
    </message>
    <message>
        <source>it has %1 cells; a row needs 9</source>
        <translation>该行有 %1 格，应为 9 格</translation>
    </message>
    <message>
        <source>this row belongs to no grid of nine rows</source>
        <translation>这一行不属于任何完整的九行盘面</translation>
    </message>
    <message>
        <source>the grid has %1 rows; it needs 9</source>
        <translation>盘面有 %1 行，应为 9 行</translation>
    </message>
    <message>
        <source>&apos;%1&apos; at position %2 is neither a digit from 1 to 9 nor a blank</source>
        <translation>位置 %2 处的“%1”既不是 1 到 9 的数字，也不表示空格</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1</source>
        <translation>JSON 已损坏：%1</translation>
    </message>
    <message>
        <source>this file is in version %1 of the .ninefold format, and this program reads up to version %2; open it with a newer Ninefold</source>
        <translation>此文件的 .ninefold 格式版本为 %1，而本程序最高支持版本 %2；请用更新的 Ninefold 打开</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or holds the wrong kind of value</source>
        <translation>“%1”缺失，或其值的类型有误</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a part of the .ninefold format</source>
        <translation>“%1”不属于 .ninefold 格式</translation>
    </message>
    <message>
        <source>row %1 of &quot;%2&quot; is not nine valid cells</source>
        <translation>“%2”的第 %1 行不是九个有效的格</translation>
    </message>
    <message>
        <source>no Sudoku was found in the picture; it needs the whole grid in view, with its digits</source>
        <translation>图片中未找到数独；图片须包含完整的盘面及其中的数字</translation>
    </message>
    <message>
        <source>the picture or PDF is damaged, and cannot be decoded</source>
        <translation>图片或 PDF 已损坏，无法解码</translation>
    </message>
    <message>
        <source>the picture has more than %1 megapixels</source>
        <translation>图片超过 %1 百万像素</translation>
    </message>
    <message>
        <source>the picture or PDF is larger than %1 MiB</source>
        <translation>图片或 PDF 超过 %1 MiB</translation>
    </message>
    <message>
        <source>this is a HEIC or AVIF picture, which cannot be read; export it as JPEG or PNG</source>
        <translation>这是 HEIC 或 AVIF 图片，无法读取；请导出为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>the PDF needs a password; save a copy without one</source>
        <translation>此 PDF 需要密码；请另存一份不带密码的副本</translation>
    </message>
    <message>
        <source>this build of Ninefold has no Qt PDF, and reads no PDF; take a screenshot of the page instead</source>
        <translation>此版本的 Ninefold 未包含 Qt PDF，无法读取 PDF；请改用页面截图</translation>
    </message>
    <message>
        <source>reading pictures and PDF needs Ninefold&apos;s picture plugin, which is built when OpenCV is installed</source>
        <translation>读取图片和 PDF 需要 Ninefold 的图片插件，装有 OpenCV 时才会构建该插件</translation>
    </message>
    <message>
        <source>%1 has a clue, so it cannot have an entry or notes</source>
        <translation>%1 是已知数，不能再有填数或笔记</translation>
    </message>
    <message>
        <source>this build of Ninefold lacks Qt&apos;s plugin for this kind of picture; export it as JPEG or PNG</source>
        <translation>此版本的 Ninefold 缺少读取这种图片的 Qt 插件；请导出为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>the picture or PDF is damaged: its file is cut short; copy or download it again</source>
        <translation>图片或 PDF 已损坏：文件不完整；请重新复制或下载</translation>
    </message>
    <message>
        <source>the link holds only an id, or a code that is not known, and nothing is downloaded; copy the digits from the page instead</source>
        <translation>链接里只有编号或未知的代码，而且不会下载任何内容；请改从页面上复制数字</translation>
    </message>
    <message>
        <source>the link is damaged or cut short; copy all of it again</source>
        <translation>链接已损坏或不完整；请重新完整复制</translation>
    </message>
    <message>
        <source>the link holds far more than a puzzle, and was not unpacked</source>
        <translation>链接里的内容远多于一道题，因此没有解开</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>位于 %1：%2</translation>
    </message>
    <message>
        <source>this is binary data, not text; save a spreadsheet as .xlsx, .ods or CSV, and text as UTF-8</source>
        <translation>这是二进制数据，不是文本；请将电子表格另存为 .xlsx、.ods 或 CSV，将文本另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1 cells were recognised in it, and a row needs 9; it may be damaged, or in a layout that is not known</source>
        <translation>识别出 %1 个格，而一行需要 9 个；它可能已损坏，或采用了未知的排列方式</translation>
    </message>
    <message>
        <source>%1 rows were recognised here, and a grid needs 9; some may be missing or stray, or in a layout that is not known</source>
        <translation>此处识别出 %1 行，而盘面需要 9 行；可能有缺行或多余的行，或采用了未知的排列方式</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short, or is not an .xlsx or .ods file</source>
        <translation>工作簿已损坏或不完整，或不是 .xlsx 或 .ods 文件</translation>
    </message>
    <message>
        <source>the workbook is larger than %1 MiB when unpacked; save the sheet as CSV</source>
        <translation>工作簿解压后超过 %1 MiB；请将工作表另存为 CSV</translation>
    </message>
    <message>
        <source>no sheet of the workbook has a block of nine by nine cells with a puzzle</source>
        <translation>工作簿中没有任何工作表含有 9×9 的题目区域</translation>
    </message>
    <message>
        <source>this build of Ninefold has no minizip, and reads no workbooks; save the sheet as CSV</source>
        <translation>此版本的 Ninefold 不含 minizip，无法读取工作簿；请将工作表另存为 CSV</translation>
    </message>
    <message>
        <source>the web page is larger than %1 MiB</source>
        <translation>网页超过 %1 MiB</translation>
    </message>
    <message>
        <source>this build of Ninefold has no libxml2, and reads no web pages; copy the table in a browser instead</source>
        <translation>此版本的 Ninefold 不含 libxml2，无法读取网页；请改在浏览器中复制表格</translation>
    </message>
    <message>
        <source>the table has or spans too many cells; save it as CSV</source>
        <translation>表格的单元格太多或范围太大；请另存为 CSV</translation>
    </message>
    <message>
        <source>an edge of the grid is empty, so it is unclear where the grid starts; type 0 in its blank corners</source>
        <translation>盘面有一条边是空的，无法确定它从哪里开始；请在空着的角上填 0</translation>
    </message>
    <message>
        <source>other digits touch the grid, so it is unclear which nine by nine cells are meant; leave an empty row and column around it</source>
        <translation>有其他数字紧挨着盘面，无法确定是哪个 9×9 区域；请在四周各留一个空行和空列</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Candidates that come back: %1.</source>
        <translation>恢复的候选数：%1 个。</translation>
    </message>
    <message>
        <source>Candidates that AC-3 removes before the first call: %1.</source>
        <translation>第一次调用前 AC-3 删去的候选数：%1 个。</translation>
    </message>
    <message>
        <source>Candidates removed: %1 from its peers, and %2 more by arcs.</source>
        <translation>删去的候选数：相关格中 %1 个，经由弧又删去 %2 个。</translation>
    </message>
    <message>
        <source>Candidates removed: %1.</source>
        <translation>删去的候选数：%1 个。</translation>
    </message>
    <message>
        <source>That leaves nothing for %1.</source>
        <translation>这使 %1 无可选择。</translation>
    </message>
</context>
<context>
    <name>RecordedRun</name>
    <message>
        <source>The recording was cut after its first %1 steps.</source>
        <translation>录制在前 %1 步之后被截断。</translation>
    </message>
    <message>
        <source>The program was stopped after %1 seconds without a step.</source>
        <translation>程序连续 %1 秒没有新的步骤，已被终止。</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已被终止。</translation>
    </message>
    <message>
        <source>The recording was cut at the time limit.</source>
        <translation>录制因到达时间限制而被截断。</translation>
    </message>
    <message>
        <source>The program was stopped after printing far more than a grid.</source>
        <translation>程序的输出远超一个盘面，已被终止。</translation>
    </message>
    <message>
        <source>No board was seen. At the top of the recursive function, print all 81 cells on one line of standard error.</source>
        <translation>没有捕捉到盘面。请在递归函数开头，把全部 81 格作为一行输出到标准错误。</translation>
    </message>
    <message>
        <source>No board was seen. Add this line at the top of the recursive function, with your own name for the board; it must print exactly 81 cells: %1</source>
        <translation>没有捕捉到盘面。请在递归函数开头加上这一行，并换成你自己的盘面变量名；它必须恰好输出 81 格：%1</translation>
    </message>
    <message>
        <source>None of the recorded steps breaks the rules of backtracking.</source>
        <translation>已录制的步骤都没有违反回溯的规则。</translation>
    </message>
    <message>
        <source>No step breaks the rules of backtracking.</source>
        <translation>没有任何一步违反回溯的规则。</translation>
    </message>
    <message>
        <source>%1 is placed at %2, but %3 already has its %1 at %4.</source>
        <translation>在 %2 填入 %1，但%3已经有 %1 了，位于 %4。</translation>
    </message>
    <message>
        <source>The %1 at %2 is a clue, and must not be changed.</source>
        <translation>%2 的 %1 是已知数，不能改动。</translation>
    </message>
    <message>
        <source>%1 is taken back from %2, but that board has a solution, with %3 at %4.</source>
        <translation>撤回了 %2 的 %1，但那个盘面是有解的，解中 %4 为 %3。</translation>
    </message>
    <message>
        <source>The board was solved, but %1 is taken back from %2.</source>
        <translation>盘面已经解出，却撤回了 %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 is taken back from %2, but the later digit at %3 is left behind.</source>
        <translation>撤回了 %2 的 %1，但之后填在 %3 的数字还留着。</translation>
    </message>
    <message>
        <source>The program gives up here, without going on with %1 at %2, which leads to a solution.</source>
        <translation>程序在此放弃了，没有继续尝试在 %2 填 %1，而这样本可以得出解。</translation>
    </message>
    <message>
        <source>The program gives up here, though its board was solved.</source>
        <translation>盘面已经解出，程序却在此放弃了。</translation>
    </message>
    <message>
        <source>Its answer is right, so this may do no harm: it may test the digit later, or never read that cell.</source>
        <translation>它的答案是对的，所以这也许无妨：它可能稍后才检查该数字，或根本不会读取那一格。</translation>
    </message>
    <message>
        <source>Either its check let this digit through, or it was placed before the check and never reset.</source>
        <translation>可能是检查放过了这个数字，也可能是先填后查，之后却没有重置。</translation>
    </message>
    <message>
        <source>Skip the cells that are filled, and reset only what the call itself placed.</source>
        <translation>跳过已有数字的格，只重置本次调用自己填入的数字。</translation>
    </message>
    <message>
        <source>Stop at the answer: return true all the way up, or print it and exit.</source>
        <translation>得到答案就停止：逐层返回 true，或输出答案后退出。</translation>
    </message>
    <message>
        <source>Set a cell back to 0 when its digit fails, before the call gives up.</source>
        <translation>某个数字失败后，应在本次调用放弃之前把该格重置为 0。</translation>
    </message>
    <message>
        <source>Why was that digit passed over? Look for a cell or table that was not reset, a wrong box, a loop that ends early, or a guess never made.</source>
        <translation>为什么跳过了那个数字？请检查是否有格或标记数组未重置、宫算错、循环提前结束，或是根本没有试填。</translation>
    </message>
    <message>
        <source>The program left so abruptly that its last steps are missing.</source>
        <translation>程序突然退出，最后几步没有记录下来。</translation>
    </message>
    <message>
        <source>It gives another answer while it is recorded, so no steps are shown. It may use chance, the clock, or memory that it never set.</source>
        <translation>录制时它给出了不同的答案，因此不显示步骤。它可能使用了随机数、时钟或未初始化的内存。</translation>
    </message>
    <message>
        <source>The board that was followed never holds the answer, so some steps are missing.</source>
        <translation>所跟踪的盘面上始终没有出现答案，因此缺少部分步骤。</translation>
    </message>
    <message>
        <source>It works on copies of its board. An undo without a line is a return to an earlier copy.</source>
        <translation>它在盘面的副本上求解。没有行号的撤回表示回到了先前的副本。</translation>
    </message>
    <message>
        <source>It cannot fill %1, but moves on to the next cell in place of going back.</source>
        <translation>它填不了 %1，却没有回溯，而是继续处理下一个格子。</translation>
    </message>
    <message>
        <source>Return false right after the loop over the digits, so that the caller tries its next one.</source>
        <translation>请在遍历数字的循环之后立即返回 false，让上一层调用尝试下一个数字。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Some unsaved work could not be brought back: %1. Its file is kept as %2.</source>
        <translation>部分未保存的内容无法恢复：%1。其文件已保留为 %2。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Baekjoon 2580</source>
        <translation>Baekjoon 2580</translation>
    </message>
    <message>
        <source>Baekjoon 2239</source>
        <translation>Baekjoon 2239</translation>
    </message>
    <message>
        <source>Nowcoder HJ44</source>
        <translation>牛客 HJ44</translation>
    </message>
    <message>
        <source>LeetCode 37</source>
        <translation>力扣 37</translation>
    </message>
    <message>
        <source>POJ 2676</source>
        <translation>POJ 2676</translation>
    </message>
    <message>
        <source>POJ 3074</source>
        <translation>POJ 3074</translation>
    </message>
    <message>
        <source>Grid as an argument</source>
        <translation>盘面作为参数</translation>
    </message>
    <message>
        <source>Grid in the source</source>
        <translation>盘面写在源代码中</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>LeetCode calls solveSudoku, and %1 is not source code that has one.</source>
        <translation>LeetCode 会调用 solveSudoku，但 %1 不是含有该函数的源代码。</translation>
    </message>
    <message>
        <source>No 9×9 puzzle is written out in %1.</source>
        <translation>%1 中没有写出 9×9 的题目。</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已被终止。</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>First steps: backtracking in half a minute</source>
        <translation>入门：半分钟看懂回溯</translation>
    </message>
    <message>
        <source>Warm-up: short enough to watch to the end</source>
        <translation>热身：步数不多，可以看完</translation>
    </message>
    <message>
        <source>Easy: some cell always has one candidate</source>
        <translation>简单：总有一格只剩一个候选数</translation>
    </message>
    <message>
        <source>Medium: needs hidden singles</source>
        <translation>中等：需要排除法</translation>
    </message>
    <message>
        <source>Hard: every strategy has to guess</source>
        <translation>困难：每种策略都得猜</translation>
    </message>
    <message>
        <source>Expert: takes a large wing, or many wrong guesses</source>
        <translation>专家：要用大型 Wing，否则会多次猜错</translation>
    </message>
    <message>
        <source>Textbook trap: over a billion steps in reading order</source>
        <translation>朴素回溯的陷阱：按顺序搜索超过十亿步</translation>
    </message>
    <message>
        <source>Propagation: looking ahead saves guesses</source>
        <translation>约束传播：向前看，少猜测</translation>
    </message>
</context>
<context>
    <name>SearchSource</name>
    <message>
        <source>Next cell: %1. Digit order: %2. Look ahead: %3.</source>
        <translation>下一格：%1。数字顺序：%2。前瞻：%3。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>No. %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>One of several solutions</source>
        <translation>多个解之一</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>Stack, newest first: %1</source>
        <translation>栈（最新的在前）：%1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>SlipFinder</name>
    <message>
        <source>Line %1 compares with ==, and so changes nothing.</source>
        <translation>第 %1 行用 == 做比较，因此什么也没有改变。</translation>
    </message>
    <message>
        <source>Line %1 tests “%2”, but nothing sets it.</source>
        <translation>第 %1 行检查“%2”，但没有任何地方设置它。</translation>
    </message>
    <message>
        <source>Line %1 does not pass on what its call returns.</source>
        <translation>第 %1 行没有把调用的返回值传回去。</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”, but line %3 changes “%4” back.</source>
        <translation>第 %1 行修改的是“%2”，第 %3 行恢复的却是“%4”。</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”, and nothing changes it back after the call.</source>
        <translation>第 %1 行修改了“%2”，但调用之后没有恢复它。</translation>
    </message>
    <message>
        <source>Line %1 may have the row and the column the wrong way round.</source>
        <translation>第 %1 行可能把行和列写反了。</translation>
    </message>
</context>
<context>
    <name>SortFilter</name>
    <message>
        <source>clue|clues</source>
        <extracomment>The words that the filter accepts around a number of clues, without spaces, parted by |.</extracomment>
        <translation>个已知数|已知数|个提示数|提示数|个已知|已知|已知数个|提示数个|个</translation>
    </message>
</context>
<context>
    <name>SpeedReport</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>not solved in %1 s</source>
        <translation>%1 秒内未解出</translation>
    </message>
    <message>
        <source>It solves the hardest of these grids in time. Its own placements could not be counted.</source>
        <translation>其中最难的盘面它也能按时解出。无法统计它的填入次数。</translation>
    </message>
    <message>
        <source>It is too slow for the hardest of these grids. Fill the cell with the fewest candidates first, and keep tables of the digits used in each row, column and box.</source>
        <translation>对于其中最难的盘面，它太慢了。请先填候选数最少的格子，并用数组记录每行、每列和每宫已用的数字。</translation>
    </message>
    <message>
        <source>It makes %1 placements where reading order takes %2, so it searches too much. Check each digit as it is placed, stop at the first solution, and fill the cell with the fewest candidates first.</source>
        <translation>它填入了 %1 次，而逐格顺序搜索只需 %2 次，搜索量过大。请在填入每个数字时就检查，找到第一个解就停止，并先填候选数最少的格子。</translation>
    </message>
    <message>
        <source>It makes only %1 placements where reading order takes %2, so it searches well.</source>
        <translation>它只填入了 %1 次，而逐格顺序搜索需要 %2 次，搜索效率很高。</translation>
    </message>
    <message>
        <source>It spends too long on each placement: %1 µs, against our %2 µs. List the blanks once, and keep tables of the digits used in each row, column and box in place of scanning the board.</source>
        <translation>每次填入耗时过长：%1 µs，而示例为 %2 µs。请只列出一次空格，并用数组记录每行、每列和每宫已用的数字，不要反复扫描盘面。</translation>
    </message>
    <message>
        <source>Each placement is quick enough: %1 µs, against our %2 µs.</source>
        <translation>每次填入足够快：%1 µs，示例为 %2 µs。</translation>
    </message>
    <message>
        <source>It searches as much as any solver in reading order. On the hardest grid that is %1 placements, where filling the cell with the fewest candidates first takes %2.</source>
        <translation>它的搜索量与按阅读顺序求解的程序相同。在最难的题上要填 %1 次，而先填候选数最少的格子只需 %2 次。</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>填入次数</translation>
    </message>
    <message>
        <source>Your time</source>
        <translation>你的用时</translation>
    </message>
    <message>
        <source>Ninefold&apos;s time</source>
        <translation>Ninefold 的用时</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>cell = first empty cell</source>
        <translation>当前格 = 第一个空格</translation>
    </message>
    <message>
        <source>for digit in candidates(cell):</source>
        <translation>for 数字 in 候选数(当前格):</translation>
    </message>
    <message>
        <source>cell = the one with fewest candidates</source>
        <translation>当前格 = 候选数最少的格</translation>
    </message>
    <message>
        <source>cell, digits = a naked single,
  or else a hidden single,
  or else the fewest candidates</source>
        <translation>当前格, 待试数字 = 唯一余数,
  否则用排除法,
  否则取候选数最少的格</translation>
    </message>
    <message>
        <source>for digit in digits:</source>
        <translation>for 数字 in 待试数字:</translation>
    </message>
    <message>
        <source>Try only what fits</source>
        <translation>只试可填的数</translation>
    </message>
    <message>
        <source>Fills cells from the top left, but first works out which digits fit each one.</source>
        <translation>从左上角开始填格，但先算出每格能填哪些数。</translation>
    </message>
    <message>
        <source>Tightest cell first</source>
        <translation>候选最少的格优先</translation>
    </message>
    <message>
        <source>Always takes the cell where the fewest digits fit, so a wrong guess shows up soon.</source>
        <translation>总是选可填数字最少的格，猜错了很快就会发现。</translation>
    </message>
    <message>
        <source>Check the neighbours</source>
        <translation>检查相关格</translation>
    </message>
    <message>
        <source>Fills cells from the top left, and takes a digit back at once if it leaves another cell with nothing that fits.</source>
        <translation>从左上角开始填格；一旦某个数让别的格无数可填，就立即撤回。</translation>
    </message>
    <message>
        <source>Forced digits first</source>
        <translation>先填确定的数</translation>
    </message>
    <message>
        <source>Places every digit that has no alternative, and guesses only when there is none left.</source>
        <translation>先填所有别无选择的数，没有这样的数时才猜。</translation>
    </message>
    <message>
        <source>Try 1 to 9 in order</source>
        <translation>依次尝试 1 到 9</translation>
    </message>
    <message>
        <source>Fills cells from the top left. When nothing fits, it takes its last digit back and tries the next.</source>
        <translation>从左上角开始填格。无数可填时，撤回上一个数，再试下一个。</translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation>阅读顺序</translation>
    </message>
    <message>
        <source>%1 is the first empty cell.</source>
        <translation>%1 是第一个空格。</translation>
    </message>
    <message>
        <source>Fewest (MRV)</source>
        <translation>最少候选 (MRV)</translation>
    </message>
    <message>
        <source>%1 has the smallest domain: %2.</source>
        <translation>%1 的值域最小：%2。</translation>
    </message>
    <message>
        <source>MRV and degree</source>
        <translation>MRV 与度</translation>
    </message>
    <message>
        <source>%1 has the smallest domain, %2, and of such cells the most empty peers: %3.</source>
        <translation>%1 的值域（%2）最小，且在这类格中空的相关格最多：%3 个。</translation>
    </message>
    <message>
        <source>cell = the one with fewest candidates,
  and of those, with most empty peers</source>
        <translation>当前格 = 候选数最少的格，
  其中空的相关格最多的</translation>
    </message>
    <message>
        <source>Singles first</source>
        <translation>唯一数优先</translation>
    </message>
    <message>
        <source>A single goes first, or else the smallest domain. Here that is %1, with %2.</source>
        <translation>先取唯一数，否则取最小的值域。这里是 %1：%2。</translation>
    </message>
    <message>
        <source>Exact cover</source>
        <translation>精确覆盖</translation>
    </message>
    <message>
        <source>Of all unmet constraints, %1 has the fewest options: %2.</source>
        <translation>在未满足的约束中，%1 的选项最少：%2。</translation>
    </message>
    <message>
        <source>constraint = the unmet one with fewest options:
  an empty cell, or a digit that a unit lacks</source>
        <translation>约束 = 选项最少的未满足约束：
  一个空格，或某区域缺少的数字</translation>
    </message>
    <message>
        <source>for cell, digit in options(constraint):</source>
        <translation>for 当前格, 数字 in 选项(约束):</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>从 1 到 9</translation>
    </message>
    <message>
        <source>Least harm (LCV)</source>
        <translation>最少约束 (LCV)</translation>
    </message>
    <message>
        <source>In order of the peers that would lose it: %1.</source>
        <translation>按会失去该数字的相关格数排序：%1。</translation>
    </message>
    <message>
        <source>sort by how many peers would lose the digit</source>
        <translation>按会失去该数字的相关格数排序</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Forward check</source>
        <translation>前向检查</translation>
    </message>
    <message>
        <source>if each empty peer has a candidate:</source>
        <translation>if 每个空的相关格都有候选数:</translation>
    </message>
    <message>
        <source>Arcs (AC-3)</source>
        <translation>弧相容 (AC-3)</translation>
    </message>
    <message>
        <source>if ac3(the arcs from its empty peers to cell):</source>
        <translation>if ac3(空的相关格到当前格的弧):</translation>
    </message>
    <message>
        <source>Follow the consequences</source>
        <translation>追踪连锁后果</translation>
    </message>
    <message>
        <source>After each digit, a cell with one choice left takes that choice from its neighbours, and so on. Courses call this AC-3.</source>
        <translation>每填一个数字，只剩一种选择的格就从相关格中删去该数字，依此类推。课程中称之为 AC-3。</translation>
    </message>
    <message>
        <source>Dancing links</source>
        <translation>舞蹈链</translation>
    </message>
    <message>
        <source>Every cell needs a digit, and every row, column and box needs each digit. It always meets the need with the fewest ways left.</source>
        <translation>每格都需要一个数字，每行、每列、每宫都需要每个数字。它总是先满足办法最少的那一项。</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>A clue may be missing at %1: the pattern is otherwise symmetric.</source>
        <translation>%1 可能漏了已知数：除此之外，已知数的分布是对称的。</translation>
    </message>
    <message>
        <source>One slip in typing would explain it. These are suggestions: check them against the page. Point at one to see it on the board.</source>
        <translation>可能只是一处录入失误。以下仅为建议，请对照原题核对。将鼠标移到某一条上，即可在盘面上查看。</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>A slip in typing may be here.</source>
        <translation>这里可能有录入失误。</translation>
    </message>
    <message>
        <source>The %1 at %2 may be a %3.</source>
        <translation>%2 的 %1 可能应为 %3。</translation>
    </message>
    <message>
        <source>The %1 at %2 may be a blank.</source>
        <translation>%2 的 %1 可能应为空格。</translation>
    </message>
    <message>
        <source>%1 and %2 may be swapped.</source>
        <translation>%1 和 %2 可能输反了。</translation>
    </message>
    <message>
        <source>The %1 at %2 may belong at %3.</source>
        <translation>%2 的 %1 可能应在 %3。</translation>
    </message>
    <message>
        <source>A blank may be missing before %1, shifting the rest of its row.</source>
        <translation>%1 之前可能漏了一个空格，使该行后面的数字错位。</translation>
    </message>
    <message>
        <source>A blank may be missing before %1.</source>
        <translation>%1 之前可能漏了一个空格。</translation>
    </message>
    <message>
        <source>The blank at %1 may be one too many, and have pushed out a %2 at %3.</source>
        <translation>%1 的空格可能是多输的，并挤掉了 %3 的 %2。</translation>
    </message>
    <message>
        <source>The blank at %1 may be one too many, shifting the rest of its row.</source>
        <translation>%1 的空格可能是多输的，使该行后面的数字错位。</translation>
    </message>
    <message>
        <source>The blank at %1 may be one too many.</source>
        <translation>%1 的空格可能是多输的。</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>Contradiction</source>
        <translation>反证法</translation>
    </message>
    <message>
        <source>Nested contradiction</source>
        <translation>嵌套反证法</translation>
    </message>
    <message>
        <source>Dynamic forcing chain plus</source>
        <translation>增强动态强制链</translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation>Nishio</translation>
    </message>
    <message>
        <source>Cell forcing chain</source>
        <translation>单元格强制链</translation>
    </message>
    <message>
        <source>Unit forcing chain</source>
        <translation>区域强制链</translation>
    </message>
    <message>
        <source>Dynamic double chain</source>
        <translation>动态双重强制链</translation>
    </message>
    <message>
        <source>Dynamic cell chain</source>
        <translation>动态单元格强制链</translation>
    </message>
    <message>
        <source>Dynamic unit chain</source>
        <translation>动态区域强制链</translation>
    </message>
    <message>
        <source>Dynamic contradiction</source>
        <translation>动态矛盾强制链</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>宫区块</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>行列区块</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>隐性数对</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>显性数对</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Free choice</source>
        <translation>任选一解</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>对齐数对排除</translation>
    </message>
    <message>
        <source>Aligned triple exclusion</source>
        <translation>对齐三数组排除</translation>
    </message>
    <message>
        <source>X-cycle</source>
        <translation>X 环</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>X 链</translation>
    </message>
    <message>
        <source>XY-cycle</source>
        <translation>XY 环</translation>
    </message>
    <message>
        <source>Mixed cycle</source>
        <translation>混合环</translation>
    </message>
    <message>
        <source>Mixed chain</source>
        <translation>混合链</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>剑鱼</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>Bivalue universal grave</source>
        <translation>全双值格致死解法</translation>
    </message>
    <message>
        <source>Direct pointing</source>
        <translation>直观宫区块</translation>
    </message>
    <message>
        <source>Direct claiming</source>
        <translation>直观行列区块</translation>
    </message>
    <message>
        <source>Last empty cell</source>
        <translation>最后一格</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>排除法</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>唯一余数</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>双线风筝</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>多宝鱼</translation>
    </message>
    <message>
        <source>Two grouped strong links</source>
        <translation>区块双强链</translation>
    </message>
    <message>
        <source>Three strong links</source>
        <translation>三强链</translation>
    </message>
    <message>
        <source>Three grouped strong links</source>
        <translation>区块三强链</translation>
    </message>
    <message>
        <source>Direct hidden pair</source>
        <translation>直观隐性数对</translation>
    </message>
    <message>
        <source>Direct hidden triple</source>
        <translation>直观隐性三数组</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>显性三数组</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>显性四数组</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>隐性三数组</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>隐性四数组</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>唯一矩形</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>唯一环</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>WXYZ-wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>VWXYZ-wing</source>
        <translation>VWXYZ-Wing</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>简单染色</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>远程数对</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>带鳍 X-Wing</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>带鳍剑鱼</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>隐性矩形</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XY 链</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>空矩形</translation>
    </message>
</context>
<context>
    <name>TitleFields</name>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
</context>
<context>
    <name>TreeLayout</name>
    <message>
        <source>+%1 forced</source>
        <translation>必填 +%1</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>还有更多</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>killer</source>
        <translation>杀手数独</translation>
    </message>
    <message>
        <source>jigsaw</source>
        <translation>锯齿数独</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>对角线数独</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>拉丁方</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>第 %1 宫</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 appears twice in %2: %3.</source>
        <translation>%1 在%2中出现了两次：%3。</translation>
    </message>
    <message numerus="yes">
        <source>%1 appears %n times in %2: %3.</source>
        <translation>
            <numerusform>%1 在%2中出现了 %n 次：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>%1:%2:%3</source>
        <translation>%1:%2:%3</translation>
    </message>
    <message>
        <source>1 clue</source>
        <translation>1 个已知数</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>No digit fits here.</source>
        <translation>这里无数可填。</translation>
    </message>
    <message>
        <source>Placements here: %1</source>
        <translation>此格填入次数：%1</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>左上宫</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>中上宫</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>右上宫</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>左中宫</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>中央宫</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>右中宫</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>左下宫</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>中下宫</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>右下宫</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>旋转 90°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角线</translation>
    </message>
</context>
<context>
    <name>ninefold::Autosaver</name>
    <message>
        <source>Earlier Moves</source>
        <translation>更早的操作</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>One of the files in which this puzzle is kept was damaged.</source>
        <translation>保留这道题的文件中有一个已损坏。</translation>
    </message>
    <message>
        <source>Its undo history is lost.</source>
        <translation>撤销记录已丢失。</translation>
    </message>
    <message>
        <source>Its link to the file that it came from is lost.</source>
        <translation>它与来源文件的关联已丢失。</translation>
    </message>
    <message>
        <source>The board is as you left it.</source>
        <translation>盘面仍是你离开时的样子。</translation>
    </message>
    <message>
        <source>The file that says which puzzle was your last was damaged. Your Puzzles are all there.</source>
        <translation>记录你上一道题的文件已损坏。“我的题目”都还在。</translation>
    </message>
    <message>
        <source>Your last puzzle could not be read: %1. Its file is %2.</source>
        <translation>无法读取你上次的题目：%1。其文件为 %2。</translation>
    </message>
    <message>
        <source>The puzzle&apos;s file could not be deleted: %1.</source>
        <translation>无法删除这道题的文件：%1。</translation>
    </message>
    <message>
        <source>Your work cannot be kept in %1: %2. Please save it yourself.</source>
        <translation>无法将你的进度保留在 %1 中：%2。请手动保存。</translation>
    </message>
    <message>
        <source>Your work is being kept again.</source>
        <translation>已恢复自动保留你的进度。</translation>
    </message>
</context>
<context>
    <name>ninefold::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>ninefold::BoardModel</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>笔记 %1</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>已知数 %1</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>填数 %1</translation>
    </message>
    <message>
        <source>forced %1</source>
        <translation>必填 %1</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>猜测 %1</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 被拒绝</translation>
    </message>
    <message>
        <source>%1 taken back</source>
        <translation>%1 被撤回</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Corner marks %1.</source>
        <translation>角标 %1。</translation>
    </message>
    <message>
        <source>Colour: %1.</source>
        <translation>颜色：%1。</translation>
    </message>
</context>
<context>
    <name>ninefold::BoardView</name>
    <message>
        <source>Sudoku board</source>
        <translation>数独盘面</translation>
    </message>
</context>
<context>
    <name>ninefold::ByHandDialog</name>
    <message>
        <source>Read It by Hand</source>
        <translation>手动读取</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Cells, row by row</source>
        <translation>各格，逐行</translation>
    </message>
    <message>
        <source>Cells, column by column</source>
        <translation>各格，逐列</translation>
    </message>
    <message>
        <source>Cells, box by box</source>
        <translation>各格，逐宫</translation>
    </message>
    <message>
        <source>Row, column and digit</source>
        <translation>行、列和数字</translation>
    </message>
    <message>
        <source>Row, column and digit, counted from 0</source>
        <translation>行、列和数字，从 0 数起</translation>
    </message>
    <message>
        <source>&amp;Use This Puzzle</source>
        <translation>使用此题(&amp;U)</translation>
    </message>
    <message>
        <source>The &amp;numbers are</source>
        <translation>数字表示(&amp;N)</translation>
    </message>
    <message>
        <source>A &amp;blank is</source>
        <translation>空格表示为(&amp;B)</translation>
    </message>
    <message>
        <source>Select the part that is the puzzle. You can also delete what is in the way, such as row numbers; your file is not changed.</source>
        <translation>请选中属于题目的部分。也可以删去行号等多余内容；你的文件不会改变。</translation>
    </message>
    <message>
        <source>0 or a dot</source>
        <translation>0 或点</translation>
    </message>
    <message>
        <source>A space</source>
        <translation>空格符</translation>
    </message>
    <message>
        <source>Nothing between commas or tabs</source>
        <translation>逗号或制表符之间留空</translation>
    </message>
    <message>
        <source>%1 of 81 cells.</source>
        <translation>已有 %1 格，共 81 格。</translation>
    </message>
    <message>
        <source>Group %1 is not the row, column and digit of an empty cell.</source>
        <translation>第 %1 组不是某个空格的行、列和数字。</translation>
    </message>
    <message>
        <source>Groups of row, column and digit: %1.</source>
        <translation>行、列和数字共 %1 组。</translation>
    </message>
    <message>
        <source>%1 cells, but a puzzle has 81. Select less.</source>
        <translation>共 %1 格，但题目只有 81 格。请少选一些。</translation>
    </message>
</context>
<context>
    <name>ninefold::ClueInput</name>
    <message>
        <source>All 81 cells are typed, so that key was left out. A cell may have been typed twice. Backspace takes back the last one.</source>
        <translation>81 格已全部录入，因此忽略了这次按键。可能有一格输了两次。按 Backspace 可撤回最后一格。</translation>
    </message>
    <message>
        <source>That pushed digits off the end of the board. Undo brings them back.</source>
        <translation>此操作把一些数字挤出了盘面末尾。撤销即可找回。</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>在 %2 填 %1</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>That changed a clue of a game that you have begun. Undo, here in Clues, takes it back.</source>
        <translation>这改动了已开始的游戏的已知数。在“已知数”里撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>ninefold::CodePane</name>
    <message>
        <source>Co&amp;py the Code</source>
        <translation>复制代码(&amp;P)</translation>
    </message>
    <message>
        <source>Save the Cod&amp;e…</source>
        <translation>保存代码(&amp;E)…</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>代码语言</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>An executable has no source to show.</source>
        <translation>可执行文件没有源代码可显示。</translation>
    </message>
</context>
<context>
    <name>ninefold::Collection</name>
    <message>
        <source>the collection could not be read to its end</source>
        <translation>题集未能读完</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Puzzles with cells in doubt: %1 of %2. Each shows them when it is on the board.</source>
        <translation>%2 道题中有 %1 道含存疑的格。题目载入盘面时会标出这些格。</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>There are %1 such faults in all.</source>
        <translation>此类错误共有 %1 处。</translation>
    </message>
    <message>
        <source>Nothing after that could be read.</source>
        <translation>其后的内容均无法读取。</translation>
    </message>
    <message>
        <source>The rest was read.</source>
        <translation>其余内容已读取。</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionDock</name>
    <message>
        <source>Collection</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation>上一题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;All on Show</source>
        <translation>全选显示的题目(&amp;A)</translation>
    </message>
    <message>
        <source>Show or hide the collection (F9)</source>
        <translation>显示或隐藏题集（F9）</translation>
    </message>
    <message>
        <source>Hide the collection</source>
        <translation>隐藏题集</translation>
    </message>
    <message>
        <source>Reading and checking</source>
        <translation>正在读取并检查</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>%1 道题</translation>
    </message>
    <message>
        <source>%1 of %2 puzzles</source>
        <translation>%1 / %2 道题</translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1，已选 %2 道</translation>
    </message>
    <message>
        <source>%1  ·  %2 rated</source>
        <translation>%1  ·  已评分 %2 道</translation>
    </message>
    <message>
        <source>%1  ·  %2 fully rated</source>
        <translation>%1  ·  已完整评分 %2 道</translation>
    </message>
    <message>
        <source>%1-selection</source>
        <translation>%1-选题</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzles (%1)</source>
        <translation>复制 %1 道题(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>题集(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;hare Puzzles (%1)…</source>
        <translation>分享 %1 道题(&amp;H)…</translation>
    </message>
    <message>
        <source>Share %1…</source>
        <translation>分享 %1 道题…</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>题目</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionFilter</name>
    <message>
        <source>Filter the collection</source>
        <translation>筛选题集</translation>
    </message>
    <message>
        <source>Filter by verdict or level</source>
        <translation>按判定或难度筛选</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部题目</translation>
    </message>
    <message>
        <source>Filter by technique</source>
        <translation>按技巧筛选</translation>
    </message>
    <message>
        <source>Any technique</source>
        <translation>任意技巧</translation>
    </message>
    <message>
        <source>Type words of a comment, a number, a puzzle&apos;s 81 characters, a count such as “17–20 clues”, or ratings such as “4.2”, “4.0–6.5” and “6.0+”.</source>
        <translation>可输入备注中的文字、题号、题目的 81 个字符、“17–20 个已知数”这样的个数，或“4.2”“4.0–6.5”“6.0+”这样的评分。</translation>
    </message>
    <message>
        <source>A comment, a puzzle, “17 clues” or “4.0–6.5”</source>
        <translation>备注、题目、“17 个已知数”或“4.0–6.5”</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionModel</name>
    <message>
        <source>One solution</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1，已解出</translation>
    </message>
    <message>
        <source>%1, started</source>
        <translation>%1，已开始</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>已知数</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionTable</name>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>排序方式(&amp;S)</translation>
    </message>
</context>
<context>
    <name>ninefold::Commentary</name>
    <message>
        <source>Stopped at the breakpoint on %1.</source>
        <translation>已停在 %1 的断点。</translation>
    </message>
    <message>
        <source>The end is not in sight, so this runs flat out.</source>
        <translation>还看不到终点，所以全速运行。</translation>
    </message>
    <message>
        <source>It is building on a wrong guess, made at step %1.</source>
        <translation>它正建立在第 %1 步的错误猜测之上。</translation>
    </message>
    <message>
        <source>Trying digits, and taking back those that lead nowhere.</source>
        <translation>正在尝试数字，并撤回走不通的。</translation>
    </message>
    <message>
        <source>It finds that out only when everything after that digit has failed.</source>
        <translation>只有那个数之后的尝试全部失败，它才会发现。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已解出。</translation>
    </message>
    <message>
        <source>Solved, after trying %1 digits and taking %2 back.</source>
        <translation>已解出：尝试了 %1 个数，撤回了 %2 个。</translation>
    </message>
    <message>
        <source>Solved, after trying %1 digits and taking none back.</source>
        <translation>已解出：尝试了 %1 个数，一个也没撤回。</translation>
    </message>
    <message>
        <source>No other strategy here needs fewer tries.</source>
        <translation>这里没有尝试次数更少的策略。</translation>
    </message>
    <message>
        <source>“%1” needs to try only %2.</source>
        <translation>“%1”只需尝试 %2 个。</translation>
    </message>
    <message>
        <source>Still building on the wrong %1 in %2, %3.</source>
        <translation>仍建立在%2%3错误的 %1 之上。</translation>
    </message>
</context>
<context>
    <name>ninefold::ComparisonChart</name>
    <message>
        <source>Puzzles solved against placements</source>
        <translation>解出的题数与填数次数</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>解出的题数</translation>
    </message>
    <message>
        <source>Within so many placements (log scale)</source>
        <translation>在这么多次填数之内（对数刻度）</translation>
    </message>
</context>
<context>
    <name>ninefold::ComparisonView</name>
    <message>
        <source>Solved</source>
        <translation>解出</translation>
    </message>
    <message>
        <source>Median
placements</source>
        <translation>填数
中位数</translation>
    </message>
    <message>
        <source>Worst
placements</source>
        <translation>填数
最大值</translation>
    </message>
    <message>
        <source>Median
undos</source>
        <translation>撤回
中位数</translation>
    </message>
    <message>
        <source>Worst
undos</source>
        <translation>撤回
最大值</translation>
    </message>
    <message numerus="yes">
        <source>At most %1 steps each</source>
        <translation>
            <numerusform>每次最多 %1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Cap on the steps of each search</source>
        <translation>每次搜索的步数上限</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>comparison.csv</source>
        <translation>比较.csv</translation>
    </message>
    <message>
        <source>%1.5</source>
        <translation>%1.5</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>Searched: %1 of %2.</source>
        <translation>已搜索：%1 / %2。</translation>
    </message>
    <message>
        <source>Damaged or clashing: %1.</source>
        <translation>损坏或有冲突：%1。</translation>
    </message>
    <message>
        <source>≥ means that a search met the cap.</source>
        <translation>≥ 表示有搜索达到了上限。</translation>
    </message>
</context>
<context>
    <name>ninefold::ConstraintGrids</name>
    <message>
        <source>Options of each constraint</source>
        <translation>每个约束的选项数</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Row, digit</source>
        <translation>行、数字</translation>
    </message>
    <message>
        <source>Column, digit</source>
        <translation>列、数字</translation>
    </message>
    <message>
        <source>Box, digit</source>
        <translation>宫、数字</translation>
    </message>
    <message>
        <source>%1: covered</source>
        <translation>%1：已覆盖</translation>
    </message>
    <message>
        <source>%1, chosen. Options: %2</source>
        <translation>%1，已选中。选项：%2 个</translation>
    </message>
    <message>
        <source>%1. Options: %2</source>
        <translation>%1。选项：%2 个</translation>
    </message>
</context>
<context>
    <name>ninefold::CornerDialog</name>
    <message>
        <source>That did not work: %1.</source>
        <translation>未能成功：%1。</translation>
    </message>
    <message>
        <source>Drag the four handles to the corners of the grid. Or press Space to pick one, and move it with the arrows.</source>
        <translation>将四个控制点拖到盘面的四角。也可以按空格键选中一个，再用方向键移动。</translation>
    </message>
    <message>
        <source>Mark the Corners</source>
        <translation>标出四角</translation>
    </message>
    <message>
        <source>&amp;Read the Grid</source>
        <translation>识别盘面(&amp;R)</translation>
    </message>
</context>
<context>
    <name>ninefold::CornerView</name>
    <message>
        <source>The picture, with the grid&apos;s corners</source>
        <translation>图片及盘面的四角</translation>
    </message>
</context>
<context>
    <name>ninefold::CountersRow</name>
    <message>
        <source>Digits tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>填入</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>已撤回</translation>
    </message>
</context>
<context>
    <name>ninefold::DetailsPane</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Depth %1 of %2</source>
        <translation>深度 %1 / %2</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
</context>
<context>
    <name>ninefold::DigitPad</name>
    <message numerus="yes">
        <source>%1, %n left</source>
        <translation>
            <numerusform>%1，还剩 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left to place. A right click highlights the digit.</source>
        <translation>
            <numerusform>还有 %n 个未填。右键单击可高亮该数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, some clash</source>
        <translation>%1，有冲突</translation>
    </message>
    <message>
        <source>Some of these clash. A right click highlights the digit.</source>
        <translation>其中有些相互冲突。右键单击可高亮该数字。</translation>
    </message>
    <message>
        <source>clash</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已填完</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>剩 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::Document</name>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>ninefold::EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Clear &amp;Entries</source>
        <translation>清除填数(&amp;E)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>清空盘面(&amp;B)</translation>
    </message>
    <message>
        <source>Copied the board</source>
        <translation>已复制盘面</translation>
    </message>
    <message>
        <source>Clear Entries</source>
        <translation>清除填数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销“%1”(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做“%1”(&amp;R)</translation>
    </message>
    <message>
        <source>Copy for an Online Judge</source>
        <translation>复制为在线评测格式</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Title and Author…</source>
        <translation>标题和作者(&amp;T)…</translation>
    </message>
    <message>
        <source>Title and Author</source>
        <translation>标题和作者</translation>
    </message>
</context>
<context>
    <name>ninefold::EnterPage</name>
    <message>
        <source>Show Where Solutions &amp;Differ</source>
        <translation>显示各解的差异(&amp;D)</translation>
    </message>
    <message>
        <source>Show where they differ</source>
        <translation>显示差异</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>下一个解</translation>
    </message>
    <message>
        <source>Show the full list</source>
        <translation>显示完整列表</translation>
    </message>
    <message>
        <source>&amp;Insert a Cell</source>
        <translation>插入一格(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Remove the Cell</source>
        <translation>删除此格(&amp;R)</translation>
    </message>
    <message>
        <source>I&amp;nsert a Row</source>
        <translation>插入一行(&amp;N)</translation>
    </message>
    <message>
        <source>R&amp;emove the Row</source>
        <translation>删除此行(&amp;E)</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Pre&amp;vious Solution</source>
        <translation>上一个解(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Solution</source>
        <translation>下一个解(&amp;X)</translation>
    </message>
    <message>
        <source>Looks right, play</source>
        <translation>没问题，开始做题</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>做题</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Test my own solver</source>
        <translation>测试我的求解程序</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>S&amp;hift the Clues</source>
        <translation>移动已知数(&amp;H)</translation>
    </message>
    <message>
        <source>Some cells that were read from the picture are still in doubt. They are ringed under Clues.</source>
        <translation>从图片读出的一些格仍有疑问，已在“已知数”中圈出。</translation>
    </message>
    <message>
        <source>Set a puzzle</source>
        <translation>出题</translation>
    </message>
</context>
<context>
    <name>ninefold::EnterPanel</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
</context>
<context>
    <name>ninefold::ExportCommands</name>
    <message>
        <source>Could not save %1: %2. Nothing on disk was changed.</source>
        <translation>无法保存 %1：%2。磁盘上的内容未作改动。</translation>
    </message>
    <message>
        <source>Added to %1 as puzzle %2.</source>
        <translation>已添加到 %1，为第 %2 题。</translation>
    </message>
    <message>
        <source>%1 has it already, as puzzle %2.</source>
        <translation>%1 中已有此题，为第 %2 题。</translation>
    </message>
    <message>
        <source>Nothing was added: %1 is not a plain file of one puzzle a line.</source>
        <translation>未添加：%1 不是每行一题的纯文本文件。</translation>
    </message>
    <message>
        <source>Nothing was added: %1 is larger than %2 MiB.</source>
        <translation>未添加：%1 超过 %2 MiB。</translation>
    </message>
    <message>
        <source>Nothing was added: %1 changed meanwhile. Please try again.</source>
        <translation>未添加：%1 在此期间被改动了。请重试。</translation>
    </message>
    <message>
        <source>Cancelled. %1 was not written.</source>
        <translation>已取消，未写入 %1。</translation>
    </message>
    <message>
        <source>Add to a Collection &amp;File…</source>
        <translation>添加到题集文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Nothing was written: a .%1 file holds only one puzzle.</source>
        <translation>未写入：.%1 文件只能保存一道题。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was copied.</source>
        <translation>已取消，未复制任何内容。</translation>
    </message>
    <message>
        <source>Puzzles copied: %1.</source>
        <translation>已复制 %1 道题。</translation>
    </message>
    <message>
        <source>Copying the selection…</source>
        <translation>正在复制所选题目…</translation>
    </message>
    <message>
        <source>The board is empty, so there is nothing to add.</source>
        <translation>盘面是空的，没有可添加的内容。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Preparing the pages to print…</source>
        <translation>正在准备打印页面…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Printing was cancelled. Nothing was sent.</source>
        <translation>打印已取消，未发送任何内容。</translation>
    </message>
    <message>
        <source>The printer did not take the job. %1</source>
        <translation>打印机未接受此任务。%1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1. Its format cannot hold these, so they were left out: %2.</source>
        <translation>已保存 %1。该格式无法容纳以下内容，已略去：%2。</translation>
    </message>
    <message>
        <source>The puzzles that you pasted could not be kept. Save them to a file?</source>
        <translation>无法保留你粘贴的题目。要保存到文件吗？</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>S&amp;hare or Print…</source>
        <translation>分享或打印(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>ninefold::FileCommands</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>打开题目</translation>
    </message>
    <message>
        <source>&amp;Your Puzzles…</source>
        <translation>我的题目(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>示例(&amp;M)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Nothing was saved: another puzzle has come onto the board meanwhile.</source>
        <translation>未保存：在此期间盘面已换成另一道题。</translation>
    </message>
    <message>
        <source>“%1” could not be kept among Your Puzzles. Save it to a file?</source>
        <translation>无法将“%1”保留在“我的题目”中。要保存到文件吗？</translation>
    </message>
    <message>
        <source>From a photo…</source>
        <translation>从照片…</translation>
    </message>
    <message>
        <source>Open a Photo</source>
        <translation>打开照片</translation>
    </message>
    <message>
        <source>Pictures and PDF (%1)</source>
        <translation>图片和 PDF (%1)</translation>
    </message>
    <message>
        <source>Your puzzles</source>
        <translation>我的题目</translation>
    </message>
    <message>
        <source>Open a Program or a Puzzle</source>
        <translation>打开程序或题目</translation>
    </message>
</context>
<context>
    <name>ninefold::GameClock</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Show the &amp;Timer</source>
        <translation>显示计时器(&amp;T)</translation>
    </message>
</context>
<context>
    <name>ninefold::HeatScale</name>
    <message>
        <source>Scale of the heat map</source>
        <translation>热力图的刻度</translation>
    </message>
    <message>
        <source>Placements (log scale)  1</source>
        <translation>填入次数（对数刻度）  1</translation>
    </message>
</context>
<context>
    <name>ninefold::HintController</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Restore Notes</source>
        <translation>恢复笔记</translation>
    </message>
    <message>
        <source>Take Out Wrong Entries</source>
        <translation>擦除错误的填数</translation>
    </message>
    <message>
        <source>The order of the earlier moves is not known, so only the wrong entries were taken out: %1.</source>
        <translation>无法得知此前操作的顺序，因此只擦除了错误的填数：%1。</translation>
    </message>
    <message>
        <source>Go Back to the First Mistake</source>
        <translation>回到首次出错前</translation>
    </message>
    <message>
        <source>This is the board just before your mistake in %1. Undo brings the later moves back.</source>
        <translation>这是你在 %1 出错之前的盘面。撤销即可找回之后的操作。</translation>
    </message>
    <message>
        <source>There is no other step here</source>
        <translation>这里没有其他步骤</translation>
    </message>
</context>
<context>
    <name>ninefold::ImagePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>ninefold::JobCard</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>ninefold::JumpActions</name>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>&amp;Next Dead End</source>
        <translation>下一条死路(&amp;N)</translation>
    </message>
    <message>
        <source>There is no dead end after this step.</source>
        <translation>这一步之后没有死路。</translation>
    </message>
    <message>
        <source>&amp;Previous Dead End</source>
        <translation>上一条死路(&amp;P)</translation>
    </message>
    <message>
        <source>There is no dead end before this step.</source>
        <translation>这一步之前没有死路。</translation>
    </message>
    <message>
        <source>Step &amp;Out</source>
        <translation>跳出(&amp;O)</translation>
    </message>
    <message>
        <source>First Mistake</source>
        <translation>首次出错</translation>
    </message>
    <message>
        <source>First &amp;Wrong Guess</source>
        <translation>首次猜错(&amp;W)</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>首次出错</translation>
    </message>
    <message>
        <source>Unusual: %1</source>
        <translation>不寻常之处：%1</translation>
    </message>
    <message>
        <source>First mistake: %1</source>
        <translation>首次出错：%1</translation>
    </message>
    <message>
        <source>This search never places a wrong digit.</source>
        <translation>这次搜索从未填入错误的数字。</translation>
    </message>
    <message>
        <source>First wrong guess: %1. It costs %2 step to find that out.</source>
        <translation>首次猜错：%1。耗费 %2 步才发现。</translation>
    </message>
    <message numerus="yes">
        <source>First wrong guess: %1. It costs %2 steps to find that out.</source>
        <translation>
            <numerusform>首次猜错：%1。耗费 %2 步才发现。</numerusform>
        </translation>
    </message>
    <message>
        <source>First wrong guess: %1. It costs at least %2 step.</source>
        <translation>首次猜错：%1。至少耗费 %2 步。</translation>
    </message>
    <message numerus="yes">
        <source>First wrong guess: %1. It costs at least %2 steps.</source>
        <translation>
            <numerusform>首次猜错：%1。至少耗费 %2 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Skip Arcs That Chan&amp;ge Nothing</source>
        <translation>跳过没有改变的弧(&amp;G)</translation>
    </message>
    <message>
        <source>The search is solved before it tries %1.</source>
        <translation>搜索在尝试 %1 之前就已解出。</translation>
    </message>
</context>
<context>
    <name>ninefold::KeptList</name>
    <message>
        <source>Your puzzles</source>
        <translation>我的题目</translation>
    </message>
</context>
<context>
    <name>ninefold::KeptModel</name>
    <message>
        <source>%1. %2. Last changed: %3.</source>
        <translation>%1。%2。上次修改：%3。</translation>
    </message>
    <message>
        <source>  ·  </source>
        <translation>  ·  </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>ninefold::LiveVerdict</name>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation>下一个解</translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation>上一个解</translation>
    </message>
</context>
<context>
    <name>ninefold::LogicPage</name>
    <message>
        <source>Reasons out one digit after another, and never has to take one back.</source>
        <translation>一个接一个地推出数字，从不需要撤回。</translation>
    </message>
    <message>
        <source>Solved, without a guess.</source>
        <translation>已解出，没有猜测。</translation>
    </message>
    <message>
        <source>Its hardest step: %1, rated %2.</source>
        <translation>最难的一步：%1，评分 %2。</translation>
    </message>
    <message>
        <source>Logic cannot solve this.</source>
        <translation>靠逻辑解不出这道题。</translation>
    </message>
    <message>
        <source>That takes a puzzle with exactly one solution. Choose another strategy.</source>
        <translation>这需要恰好有一个解的题。请选择其他策略。</translation>
    </message>
    <message>
        <source>It starts from these clues.</source>
        <translation>从这些已知数开始。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在推算…</translation>
    </message>
    <message>
        <source>How hard each step is</source>
        <translation>每一步的难度</translation>
    </message>
</context>
<context>
    <name>ninefold::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Saved in its file</source>
        <translation>已保存到文件</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>未能保留</translation>
    </message>
    <message>
        <source>Kept, not yet saved</source>
        <translation>已保留，尚未保存</translation>
    </message>
    <message>
        <source>Kept automatically</source>
        <translation>已自动保留</translation>
    </message>
</context>
<context>
    <name>ninefold::Manual</name>
    <message>
        <source>Manual</source>
        <extracomment>In another language, add that it is in English.</extracomment>
        <translation>使用手册（英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>ninefold::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>已知数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>做题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>演示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ninefold::MessageView</name>
    <message>
        <source>Explanation</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>这是什么？</translation>
    </message>
</context>
<context>
    <name>ninefold::Modes</name>
    <message>
        <source>Clear Ce&amp;ll</source>
        <translation>清除此格(&amp;L)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>There is nothing to search, because the clues clash.</source>
        <translation>已知数有冲突，无法搜索。</translation>
    </message>
    <message>
        <source>Watch a Sample</source>
        <translation>演示示例题</translation>
    </message>
    <message>
        <source>Watch the Empty Board</source>
        <translation>演示空盘面</translation>
    </message>
    <message>
        <source>These clues have no solution, so this search is going to fail. It has to try everything to find that out, which can take very long.</source>
        <translation>这些已知数无解，因此搜索必将失败。它得试遍所有可能才能发现这一点，耗时可能很长。</translation>
    </message>
    <message>
        <source>Find the Wrong Clue</source>
        <translation>查找有误的已知数</translation>
    </message>
    <message>
        <source>There is no solution, because the clues clash.</source>
        <translation>已知数有冲突，因此无解。</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>已知数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>做题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>演示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;My Code</source>
        <translation>我的代码(&amp;M)</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>我的代码</translation>
    </message>
    <message>
        <source>&amp;Go Back</source>
        <translation>返回(&amp;G)</translation>
    </message>
    <message>
        <source>Watch a sample solved</source>
        <translation>观看示例求解</translation>
    </message>
    <message>
        <source>There is no puzzle to watch yet.</source>
        <translation>还没有可观看的题目。</translation>
    </message>
</context>
<context>
    <name>ninefold::MoveInput</name>
    <message>
        <source>&amp;Fill In All Notes</source>
        <translation>填写全部笔记(&amp;F)</translation>
    </message>
    <message>
        <source>Fill In Notes</source>
        <translation>填写笔记</translation>
    </message>
    <message>
        <source>Pick a Digit, Then Cl&amp;ick Cells</source>
        <translation>先选数字，再单击格子(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Remove Notes Automatically</source>
        <translation>自动删除笔记(&amp;R)</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>清除多格</translation>
    </message>
    <message>
        <source>&amp;Digits</source>
        <translation>填数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>笔记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Corner Marks</source>
        <translation>角标(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>颜色(&amp;O)</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>输入类型(&amp;Y)</translation>
    </message>
    <message>
        <source>The Ne&amp;xt of These</source>
        <translation>切换到下一种(&amp;X)</translation>
    </message>
    <message>
        <source>N&amp;otes</source>
        <translation>笔记(&amp;O)</translation>
    </message>
    <message>
        <source>Cl&amp;ear All Notes</source>
        <translation>清除全部笔记(&amp;E)</translation>
    </message>
    <message>
        <source>Clear Notes</source>
        <translation>清除笔记</translation>
    </message>
    <message>
        <source>To&amp;ggle a Note</source>
        <translation>切换笔记(&amp;G)</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>笔记 %1</translation>
    </message>
    <message>
        <source>Highlight a &amp;Digit</source>
        <translation>高亮数字(&amp;D)</translation>
    </message>
    <message>
        <source>Highlight %1</source>
        <translation>高亮 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>在 %2 填 %1</translation>
    </message>
    <message>
        <source>Corner Mark %1</source>
        <translation>角标 %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>Fill notes</source>
        <translation>填写笔记</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>填数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角标</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Select All Cells</source>
        <translation>选择所有格</translation>
    </message>
</context>
<context>
    <name>ninefold::NewPuzzleCommands</name>
    <message>
        <source>New &amp;Worksheet…</source>
        <translation>生成练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>New &amp;Game</source>
        <translation>新游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Another at the Last Level</source>
        <translation>按上次难度再来一道(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>对称(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Practise a Technique…</source>
        <translation>练习技巧(&amp;P)…</translation>
    </message>
    <message>
        <source>Practise It A&amp;gain</source>
        <translation>再练一次(&amp;G)</translation>
    </message>
    <message>
        <source>Another Position</source>
        <translation>换一个局面</translation>
    </message>
    <message>
        <source>No position turned up in time.</source>
        <translation>未能及时找到局面。</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>The easiest first step is: %1. Can you find it?</source>
        <translation>最简单的第一步是：%1。你能找到吗？</translation>
    </message>
    <message>
        <source>That was the step. Play on, or try another.</source>
        <translation>就是这一步。可以继续做，也可以换一个。</translation>
    </message>
</context>
<context>
    <name>ninefold::PathChart</name>
    <message>
        <source>Chart of the difficulty by step</source>
        <translation>各步难度图</translation>
    </message>
    <message>
        <source>Difficulty by step. Click a bar to see its step.</source>
        <translation>各步的难度。单击柱条可查看对应的步骤。</translation>
    </message>
</context>
<context>
    <name>ninefold::PathPane</name>
    <message>
        <source>Logical path</source>
        <translation>解题路径</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Your position</source>
        <translation>当前盘面</translation>
    </message>
    <message>
        <source>The clues</source>
        <translation>初始盘面</translation>
    </message>
    <message>
        <source>From your position to the solution</source>
        <translation>从当前盘面到答案</translation>
    </message>
    <message>
        <source>From the clues to the solution</source>
        <translation>从初始盘面到答案</translation>
    </message>
    <message>
        <source>Pick a step to see it on the board, or press Right to go through them. Your own work is not touched.</source>
        <translation>选择一步即可在盘面上查看，或按右方向键逐步浏览。你自己的进度不受影响。</translation>
    </message>
    <message>
        <source>No way on from here</source>
        <translation>从这里无法继续</translation>
    </message>
    <message>
        <source>No logical path</source>
        <translation>没有解题路径</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在推算…</translation>
    </message>
    <message>
        <source>Start From &amp;My Position</source>
        <translation>从当前盘面开始(&amp;M)</translation>
    </message>
    <message>
        <source>From my position</source>
        <translation>从当前盘面开始</translation>
    </message>
    <message>
        <source>Play &amp;On From This Step</source>
        <translation>从这一步接着做(&amp;O)</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着做</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Step Beyond Singles</source>
        <translation>下一个进阶技巧步骤(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Step Beyond Singles</source>
        <translation>上一个进阶技巧步骤(&amp;P)</translation>
    </message>
    <message>
        <source>Only a puzzle with exactly one solution has one. Check it under Clues.</source>
        <translation>只有恰好一个解的题才有。请在“已知数”中检查。</translation>
    </message>
    <message>
        <source>Your position has a mistake. Go back to the game and check it, or turn off “From my position”.</source>
        <translation>你的盘面有错误。请回到做题检查，或关闭从当前盘面开始。</translation>
    </message>
</context>
<context>
    <name>ninefold::PicturePane</name>
    <message>
        <source>&amp;Next Doubtful Cell</source>
        <translation>下一个存疑的格(&amp;N)</translation>
    </message>
    <message>
        <source>Clue or Entry</source>
        <translation>切换已知数或填数</translation>
    </message>
    <message>
        <source>Swap Clues and Entries</source>
        <translation>互换已知数与填数</translation>
    </message>
    <message>
        <source>Not as it looked, but as the rules require. Check it against the picture.</source>
        <translation>这是按数独规则推定的，与识别结果不同。请对照图片核对。</translation>
    </message>
    <message>
        <source>Hard to read. Check it against the picture.</source>
        <translation>难以辨认。请对照图片核对。</translation>
    </message>
    <message>
        <source>Read from this picture. Compare the two before you start.</source>
        <translation>题目识别自这张图片。开始前请对照核对。</translation>
    </message>
    <message>
        <source>Check the %1 ringed cells.</source>
        <translation>请核对圈出的 %1 格。</translation>
    </message>
    <message>
        <source>Check %1.</source>
        <translation>请核对 %1。</translation>
    </message>
    <message>
        <source>The rules changed %1.</source>
        <translation>已按数独规则改动了 %1。</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>下一个疑问</translation>
    </message>
    <message>
        <source>S&amp;wap Clues and My Moves</source>
        <translation>互换已知数和我的填数(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Adjust the Corners…</source>
        <translation>调整四角(&amp;A)…</translation>
    </message>
    <message>
        <source>Put the P&amp;icture Away</source>
        <translation>收起图片(&amp;I)</translation>
    </message>
    <message>
        <source>Count This Digit as a &amp;Clue</source>
        <translation>把这个数算作已知数(&amp;C)</translation>
    </message>
    <message>
        <source>Count This Digit as &amp;My Move</source>
        <translation>把这个数算作我的填数(&amp;M)</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>更正</translation>
    </message>
</context>
<context>
    <name>ninefold::PlayPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Chec&amp;k My Work</source>
        <translation>检查对错(&amp;K)</translation>
    </message>
    <message>
        <source>Go &amp;Back to My First Mistake</source>
        <translation>回到首次出错前(&amp;B)</translation>
    </message>
    <message>
        <source>Go back to my first mistake</source>
        <translation>回到首次出错前</translation>
    </message>
    <message>
        <source>Restart th&amp;e Game</source>
        <translation>重新开始本局(&amp;E)</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Find the wrong clue</source>
        <translation>查找有误的已知数</translation>
    </message>
    <message>
        <source>Play On From a Step</source>
        <translation>从某一步接着做</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>计时已停止。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Paused. Click here or press P to go on.</source>
        <translation>已暂停。单击此处或按 P 继续。</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到做题</translation>
    </message>
    <message>
        <source>Put Away the Hint or Path</source>
        <translation>收起提示或解题路径</translation>
    </message>
    <message>
        <source>%1 is a clue</source>
        <translation>%1 是已知数</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Pick a digit on the pad, then click cells.</source>
        <translation>先在数字键盘上选一个数，再点击格子。</translation>
    </message>
    <message>
        <source>A&amp;nother Hint</source>
        <translation>换一个提示(&amp;N)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>换一个提示</translation>
    </message>
    <message>
        <source>&amp;All Steps Here</source>
        <translation>当前所有步骤(&amp;A)</translation>
    </message>
    <message>
        <source>All steps here</source>
        <translation>当前所有步骤</translation>
    </message>
    <message>
        <source>&amp;Logical Path to the Solution</source>
        <translation>通往答案的解题路径(&amp;L)</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>关闭列表</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramAutosaver</name>
    <message>
        <source>Your code could not be kept: %1. Save it to a file.</source>
        <translation>无法保留你的代码：%1。请把它保存到文件。</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramDocument</name>
    <message>
        <source>Saved in its file</source>
        <translation>已保存到文件</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>未能保留</translation>
    </message>
    <message>
        <source>Kept automatically</source>
        <translation>已自动保留</translation>
    </message>
    <message>
        <source>Kept, not yet saved</source>
        <translation>已保留，尚未保存</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was changed in another program, and you have changed it here too.</source>
        <translation>%1 已被其他程序修改，而你在这里也做了修改。</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>载入文件</translation>
    </message>
    <message>
        <source>Save Mine over It</source>
        <translation>用我的版本覆盖</translation>
    </message>
    <message>
        <source>Loaded the changed file</source>
        <translation>已载入修改后的文件</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramOptions</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Hard Puzzles Too</source>
        <translation>包括难题</translation>
    </message>
    <message>
        <source>Recognise the Rules</source>
        <translation>自动识别规则</translation>
    </message>
    <message>
        <source>Time Limit…</source>
        <translation>时间限制…</translation>
    </message>
    <message>
        <source>%1, recognised</source>
        <translation>%1（自动识别）</translation>
    </message>
    <message>
        <source>Any judge&apos;s rules</source>
        <translation>自动识别规则</translation>
    </message>
    <message>
        <source>Time Limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Seconds for each grid, or 0 for the judge&apos;s own limit:</source>
        <translation>每个盘面的秒数，0 表示使用评测系统的限制：</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramPage</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Test It</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch It on My Puzzle</source>
        <translation>用我的题目演示(&amp;W)</translation>
    </message>
    <message>
        <source>Show Its Tr&amp;ee</source>
        <translation>显示搜索树(&amp;E)</translation>
    </message>
    <message>
        <source>R&amp;ace It</source>
        <translation>让它参加竞赛(&amp;A)</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>竞赛</translation>
    </message>
    <message>
        <source>Back to the &amp;Mistake</source>
        <translation>回到出错处(&amp;M)</translation>
    </message>
    <message>
        <source>Back to the mistake</source>
        <translation>回到出错处</translation>
    </message>
    <message>
        <source>Open or paste</source>
        <translation>打开或粘贴</translation>
    </message>
    <message>
        <source>&amp;Open a Program…</source>
        <translation>打开程序(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>&amp;Paste a Program</source>
        <translation>粘贴程序(&amp;P)</translation>
    </message>
    <message>
        <source>The clipboard holds no Python, JavaScript, Java, C or C++ program.</source>
        <translation>剪贴板中没有 Python、JavaScript、Java、C 或 C++ 程序。</translation>
    </message>
    <message>
        <source>Delete This Code</source>
        <translation>删除这段代码</translation>
    </message>
    <message>
        <source>Discard My Changes</source>
        <translation>放弃我的修改</translation>
    </message>
    <message>
        <source>Code pasted on %1</source>
        <translation>%1 粘贴的代码</translation>
    </message>
    <message>
        <source>%1, edited on %2</source>
        <translation>%1，编辑于 %2</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>再次测试</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>An executable has no source to show.</source>
        <translation>可执行文件没有源代码可显示。</translation>
    </message>
    <message>
        <source>Paste or drop your solver here.</source>
        <translation>把你的求解程序粘贴或拖放到这里。</translation>
    </message>
    <message>
        <source>Changed since the test</source>
        <translation>测试后已修改</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在测试</translation>
    </message>
    <message>
        <source>Test your own solver</source>
        <translation>测试你的求解程序</translation>
    </message>
    <message>
        <source>Python, JavaScript, Java, C or C++, as it is: for LeetCode, Baekjoon or a course. Ninefold finds a small grid that it gets wrong, and shows the line.</source>
        <translation>力扣、Baekjoon 或课程作业的 Python、JavaScript、Java、C 或 C++ 代码都无需修改。Ninefold 会找出一个让它出错的简单盘面，并指出是哪一行。</translation>
    </message>
    <message>
        <source>It runs on this computer with your own rights, so test only a program that you trust.</source>
        <translation>程序将以你的权限在本机运行，因此请只测试你信任的程序。</translation>
    </message>
    <message>
        <source>Watch on my puzzle</source>
        <translation>用我的题目观看</translation>
    </message>
    <message>
        <source>Show the tree</source>
        <translation>显示搜索树</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramPanel</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>What was printed</source>
        <translation>输出内容</translation>
    </message>
    <message numerus="yes">
        <source>Variables in %1, %n calls deep</source>
        <translation>
            <numerusform>%1 中的变量，调用深度 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Variables in %1</source>
        <translation>%1 中的变量</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramTester</name>
    <message>
        <source>Grid %1 of %2</source>
        <translation>第 %1 个盘面，共 %2 个</translation>
    </message>
    <message>
        <source>Looking for the faulty line…</source>
        <translation>正在查找出错的行…</translation>
    </message>
    <message>
        <source>Timing it on harder grids…</source>
        <translation>正在用更难的盘面计时…</translation>
    </message>
    <message>
        <source>Steps so far: %1. Stop shows them.</source>
        <translation>已录制 %1 步。单击“停止”即可查看。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>ninefold::QueuePane</name>
    <message>
        <source>Queue of arcs</source>
        <translation>弧的队列</translation>
    </message>
    <message>
        <source>Skip arcs that change nothing</source>
        <translation>跳过没有改变的弧</translation>
    </message>
    <message>
        <source>Taken: %1, which removes %2.</source>
        <translation>取出：%1，删去 %2。</translation>
    </message>
    <message>
        <source>Taken: %1, which changes nothing.</source>
        <translation>取出：%1，没有改变。</translation>
    </message>
    <message>
        <source>Next line takes these arcs one by one.</source>
        <translation>按“下一行”逐条取出这些弧。</translation>
    </message>
    <message>
        <source>AC-3 runs again after the next placement.</source>
        <translation>下一次填数之后会再运行 AC-3。</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>等待中：%1</translation>
    </message>
</context>
<context>
    <name>ninefold::RaceChart</name>
    <message>
        <source>Steps and placements of each strategy</source>
        <translation>各策略的步数和填入次数</translation>
    </message>
    <message>
        <source>solved in 1 step</source>
        <translation>1 步解出</translation>
    </message>
    <message numerus="yes">
        <source>solved in %1 steps</source>
        <translation>
            <numerusform>%1 步解出</numerusform>
        </translation>
    </message>
    <message>
        <source>no solution, after 1 step</source>
        <translation>1 步后确定无解</translation>
    </message>
    <message numerus="yes">
        <source>no solution, after %1 steps</source>
        <translation>
            <numerusform>%1 步后确定无解</numerusform>
        </translation>
    </message>
    <message>
        <source>cut off after 1 step</source>
        <translation>1 步后被截断</translation>
    </message>
    <message numerus="yes">
        <source>cut off after %1 steps</source>
        <translation>
            <numerusform>%1 步后被截断</numerusform>
        </translation>
    </message>
    <message>
        <source>1 placement</source>
        <translation>填入 1 次</translation>
    </message>
    <message numerus="yes">
        <source>%1 placements</source>
        <translation>
            <numerusform>填入 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message numerus="yes">
        <source>%1 steps so far</source>
        <translation>
            <numerusform>目前 %1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>1 step so far</source>
        <translation>目前 1 步</translation>
    </message>
</context>
<context>
    <name>ninefold::RaceView</name>
    <message>
        <source>Race of four strategies</source>
        <translation>四种策略竞赛</translation>
    </message>
    <message>
        <source>Four strategies, one puzzle, one clock</source>
        <translation>四种策略，同一道题，同步计时</translation>
    </message>
    <message>
        <source>Strategy in lane %1</source>
        <translation>第 %1 赛道的策略</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>这道题</translation>
    </message>
    <message>
        <source>Collection (%1)</source>
        <translation>题集（%1）</translation>
    </message>
    <message>
        <source>Four strategies, many puzzles</source>
        <translation>四种策略，多道题目</translation>
    </message>
</context>
<context>
    <name>ninefold::RangeDialog</name>
    <message>
        <source>Steps as Slides</source>
        <translation>步骤幻灯片</translation>
    </message>
    <message>
        <source>A PDF with one slide a step, up to %1.</source>
        <translation>生成 PDF，每步一张幻灯片，最多 %1 张。</translation>
    </message>
    <message>
        <source>&amp;From step:</source>
        <translation>起始步(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;To step:</source>
        <translation>结束步(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>ninefold::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ninefold::ReplayPage</name>
    <message>
        <source>Back to one search</source>
        <translation>返回单个搜索</translation>
    </message>
    <message>
        <source>Save Steps as Sli&amp;des…</source>
        <translation>将步骤保存为幻灯片(&amp;D)…</translation>
    </message>
    <message>
        <source>steps.pdf</source>
        <translation>步骤.pdf</translation>
    </message>
    <message>
        <source>R&amp;ace the Strategies</source>
        <translation>策略竞赛(&amp;A)</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞赛</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详情(&amp;D)</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>显示详情</translation>
    </message>
    <message>
        <source>&amp;Jump to</source>
        <translation>跳到(&amp;J)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>隐藏详情</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>关闭回放</translation>
    </message>
    <message>
        <source>All four have finished.</source>
        <translation>四个都已结束。</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>正在运行。</translation>
    </message>
    <message>
        <source>Back to my code</source>
        <translation>返回我的代码</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
</context>
<context>
    <name>ninefold::ResultCard</name>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
</context>
<context>
    <name>ninefold::Saver</name>
    <message>
        <source>Nothing was written: %1 is this puzzle&apos;s own file, which only Save changes. Choose another name.</source>
        <translation>未写入：%1 是这道题自己的文件，只能通过“保存”修改。请换一个文件名。</translation>
    </message>
    <message>
        <source>Nothing was written: %1 is the open collection, and its other puzzles would be lost. Choose another name.</source>
        <translation>未写入：%1 是当前打开的题集，写入会丢失其中的其他题目。请换一个文件名。</translation>
    </message>
    <message>
        <source>Nothing was written: Ninefold keeps Your Puzzles in that folder. Choose another.</source>
        <translation>未写入：Ninefold 用该文件夹存放“我的题目”。请换一个文件夹。</translation>
    </message>
    <message>
        <source>Nothing was saved: another program has changed %1 since it was opened.</source>
        <translation>未保存：%1 在打开后被其他程序改动过。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite It</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Could not save %1: %2. Nothing on disk was changed.</source>
        <translation>无法保存 %1：%2。磁盘上的内容未作改动。</translation>
    </message>
    <message>
        <source>Saved your own moves in %1</source>
        <translation>已将你自己的做题进度保存到 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>some of its details, such as the title</source>
        <translation>标题等部分信息</translation>
    </message>
    <message>
        <source>%1 has the clues, but its format cannot hold these: %2. To keep them, save a .ninefold file. To get the solution as text, copy the board.</source>
        <translation>%1 中有已知数，但该格式无法容纳以下内容：%2。如需保留，请保存为 .ninefold 文件。如需文本形式的答案，请复制盘面。</translation>
    </message>
    <message>
        <source>Save never changes a collection, so this puzzle needs a file of its own.</source>
        <translation>保存不会改动题集，所以这道题需要自己的文件。</translation>
    </message>
    <message>
        <source>Writing over %1 would lose part of that file, so the puzzle needs a .ninefold file.</source>
        <translation>覆盖 %1 会丢失该文件的部分内容，所以这道题需要一个 .ninefold 文件。</translation>
    </message>
    <message>
        <source>%1 cannot hold %2, so the puzzle needs a .ninefold file.</source>
        <translation>%1 无法保存%2，所以这道题需要一个 .ninefold 文件。</translation>
    </message>
</context>
<context>
    <name>ninefold::ScanView</name>
    <message>
        <source>The picture, straightened</source>
        <translation>校正后的图片</translation>
    </message>
</context>
<context>
    <name>ninefold::Session</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation>清空盘面</translation>
    </message>
    <message>
        <source>Could not open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>Another window has changed or deleted that puzzle. Please choose again.</source>
        <translation>另一个窗口已修改或删除了那道题。请重新选择。</translation>
    </message>
    <message>
        <source>Ninefold will close when this is finished or cancelled.</source>
        <translation>此任务完成或取消后，Ninefold 将关闭。</translation>
    </message>
    <message>
        <source>Stay Open</source>
        <translation>不关闭</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted, so it is no longer among the recent files.</source>
        <translation>%1 已被移动或删除，因此已从最近打开的文件中移除。</translation>
    </message>
    <message>
        <source>Could not open %1, line %2: %3.</source>
        <translation>无法打开 %1，第 %2 行：%3。</translation>
    </message>
    <message>
        <source>Nothing was pasted. Line %1: %2.</source>
        <translation>未粘贴。第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>未粘贴：%1。</translation>
    </message>
    <message>
        <source>Reading page %1 of %2…</source>
        <translation>正在读取第 %1 页，共 %2 页…</translation>
    </message>
    <message>
        <source>Reading was cancelled. These are the puzzles found until then.</source>
        <translation>读取已取消。这些是取消前找到的题目。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>Mark Its Corners…</source>
        <translation>标出四角…</translation>
    </message>
    <message>
        <source>This is the puzzle as you left it.</source>
        <translation>这道题已恢复到你上次离开时的状态。</translation>
    </message>
    <message>
        <source>This is the puzzle as you left it, with changes that its file does not have.</source>
        <translation>这道题已恢复到你上次离开时的状态，其中有些改动尚未存入文件。</translation>
    </message>
    <message>
        <source>Start It Afresh</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Open the File as Saved</source>
        <translation>打开已保存的版本</translation>
    </message>
    <message>
        <source>%1 has changed since this puzzle was opened from it or saved.</source>
        <translation>自上次打开或保存这道题以来，%1 已被改动。</translation>
    </message>
    <message>
        <source>Open the File</source>
        <translation>打开该文件</translation>
    </message>
    <message>
        <source>Your puzzle is here, but its collection %1 could not be opened: %2.</source>
        <translation>你的题目还在，但无法打开它所属的题集 %1：%2。</translation>
    </message>
    <message>
        <source>That puzzle is open in another window, so it was not deleted.</source>
        <translation>那道题正在另一个窗口中打开，因此没有删除。</translation>
    </message>
    <message>
        <source>pasted-puzzles</source>
        <translation>粘贴的题目</translation>
    </message>
    <message>
        <source>Reading what was pasted…</source>
        <translation>正在读取粘贴的内容…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Your earlier work on this could not be read: %1. Its file is %2.</source>
        <translation>无法读取你之前在这道题上的进度：%1。文件是 %2。</translation>
    </message>
    <message>
        <source>You have already solved this puzzle.</source>
        <translation>你已经解出过这道题。</translation>
    </message>
    <message>
        <source>You have already begun this puzzle.</source>
        <translation>你已经开始做这道题了。</translation>
    </message>
    <message>
        <source>Resume It</source>
        <translation>继续做</translation>
    </message>
    <message>
        <source>Your puzzle is here, but the others that were pasted with it could not be read: %1.</source>
        <translation>你的题目还在，但无法读取与它一起粘贴的其他题目：%1。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Read It as Classic</source>
        <translation>按标准数独读取</translation>
    </message>
    <message>
        <source>Open It in My Code</source>
        <translation>在“我的代码”中打开</translation>
    </message>
    <message>
        <source>Read It by Hand…</source>
        <translation>手动读取…</translation>
    </message>
</context>
<context>
    <name>ninefold::SettingPane</name>
    <message>
        <source>Set a &amp;Puzzle</source>
        <translation>出题(&amp;P)</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>绘制图案</translation>
    </message>
    <message>
        <source>Change clues</source>
        <translation>调整已知数</translation>
    </message>
    <message>
        <source>Add the Cell to the Shape, or Take It Out</source>
        <translation>将此格加入或移出图案</translation>
    </message>
    <message>
        <source>Clear the shape</source>
        <translation>清除图案</translation>
    </message>
    <message>
        <source>Remove spare clues</source>
        <translation>去掉多余的已知数</translation>
    </message>
    <message>
        <source>Remove Spare Clues</source>
        <translation>去掉多余的已知数</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>在 %2 填 %1</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>任意难度</translation>
    </message>
    <message>
        <source>Fill the Shape</source>
        <translation>填充图案</translation>
    </message>
    <message>
        <source>Part of the shape.</source>
        <translation>图案的一部分。</translation>
    </message>
    <message>
        <source>This clue could go.</source>
        <translation>这个已知数可以去掉。</translation>
    </message>
    <message>
        <source>With %1 here, there is one solution.</source>
        <translation>此处填 %1 则只有一个解。</translation>
    </message>
    <message>
        <source>No puzzle of this shape and level turned up. Try another level, or change the shape.</source>
        <translation>没有找到这种图案和难度的题目。请换个难度，或修改图案。</translation>
    </message>
    <message>
        <source>No puzzle of this shape turned up, and it may have none. Add cells, or spread them out.</source>
        <translation>没有找到这种图案的题目，也可能并不存在。请增加格数，或让它们更分散。</translation>
    </message>
    <message>
        <source>Click or drag over the cells that are to have clues. You have %1, and need at least 17.</source>
        <translation>点击或拖过要放已知数的格。现有 %1 格，至少需要 17 格。</translation>
    </message>
    <message>
        <source>Two empty rows or columns run through the same boxes, so this shape has no puzzle. Add a cell to one of them.</source>
        <translation>有两个空行或空列穿过相同的几个宫，所以这种图案没有题目。请在其中之一加一格。</translation>
    </message>
    <message>
        <source>The shape has %1 cells.</source>
        <translation>图案共有 %1 格。</translation>
    </message>
    <message>
        <source>Looking for digits…</source>
        <translation>正在寻找数字…</translation>
    </message>
    <message>
        <source>Click a small digit to make it a clue. A circled one leaves exactly one solution.</source>
        <translation>点击小数字即可将它设为已知数。带圈的数字会使题目恰有一个解。</translation>
    </message>
    <message>
        <source>Click a small digit to make it a clue. Each leaves a solution, but none yet leaves only one.</source>
        <translation>点击小数字即可将它设为已知数。每个都有解，但还没有哪个能使解唯一。</translation>
    </message>
    <message>
        <source>No clue can go, as long as the pattern keeps its symmetry.</source>
        <translation>在保持图案对称的前提下，没有已知数可以去掉。</translation>
    </message>
    <message>
        <source>Each ringed clue could go, though perhaps not all of them together.</source>
        <translation>每个带圈的已知数都可以去掉，但未必能同时去掉。</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>再试一个</translation>
    </message>
    <message>
        <source>Fill the shape</source>
        <translation>填充图案</translation>
    </message>
    <message>
        <source>Stop setting</source>
        <translation>结束出题</translation>
    </message>
</context>
<context>
    <name>ninefold::ShareDialog</name>
    <message>
        <source>The clues</source>
        <translation>初始盘面</translation>
    </message>
    <message>
        <source>The clues and the solution</source>
        <translation>已知数和答案</translation>
    </message>
    <message>
        <source>The clues and my moves</source>
        <translation>已知数和我的进度</translation>
    </message>
    <message>
        <source>All digits on the board</source>
        <translation>盘面上的所有数字</translation>
    </message>
    <message>
        <source>&amp;Include:</source>
        <translation>包含(&amp;I)：</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Puzzles so far: %1. The rest will be waited for.</source>
        <translation>目前有 %1 道题，将等待其余题目就绪。</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>题目：%1 道</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>This format leaves out the %1.</source>
        <translation>此格式不包含%1。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>这个链接太长，放不进二维码。</translation>
    </message>
    <message>
        <source>This build of Ninefold makes no QR codes.</source>
        <translation>这个 Ninefold 构建不能生成二维码。</translation>
    </message>
    <message>
        <source>Print, PDF</source>
        <translation>打印、PDF</translation>
    </message>
</context>
<context>
    <name>ninefold::SheetForm</name>
    <message>
        <source>Add the le&amp;vel and the date</source>
        <translation>加上难度和日期(&amp;V)</translation>
    </message>
    <message>
        <source>Add the &amp;solutions</source>
        <translation>附上答案(&amp;S)</translation>
    </message>
    <message>
        <source>Puzzles a pa&amp;ge:</source>
        <translation>每页题数(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Heading:</source>
        <translation>页面标题(&amp;H)：</translation>
    </message>
    <message>
        <source>They start on a page of their own.</source>
        <translation>答案另起一页。</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>纸张(&amp;E)：</translation>
    </message>
    <message>
        <source>Add a &amp;QR code for a phone</source>
        <translation>添加供手机扫描的二维码(&amp;Q)</translation>
    </message>
    <message>
        <source>It opens the clues at Sudoku Exchange.</source>
        <translation>它会在 Sudoku Exchange 中打开已知数。</translation>
    </message>
</context>
<context>
    <name>ninefold::SourceBox</name>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Like a person</source>
        <translation>像人一样</translation>
    </message>
</context>
<context>
    <name>ninefold::SourceEditor</name>
    <message>
        <source>Your source code</source>
        <translation>你的源代码</translation>
    </message>
</context>
<context>
    <name>ninefold::StackModel</name>
    <message>
        <source>Level %1: %2 %3. Entered at step %4.</source>
        <translation>第 %1 层：%2 %3。于第 %4 步进入。</translation>
    </message>
    <message>
        <source>Still to try: %1.</source>
        <translation>尚待尝试：%1。</translation>
    </message>
    <message>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>撤回 %1</translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>试 %1</translation>
    </message>
</context>
<context>
    <name>ninefold::StackPane</name>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
</context>
<context>
    <name>ninefold::StartPane</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Play a new one</source>
        <translation>做一道新题</translation>
    </message>
    <message>
        <source>See how it is done</source>
        <translation>看看怎么解</translation>
    </message>
</context>
<context>
    <name>ninefold::StepTree</name>
    <message>
        <source>All steps here</source>
        <translation>当前所有步骤</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>ninefold::StrategySwitches</name>
    <message>
        <source>Next cell</source>
        <translation>下一格</translation>
    </message>
    <message>
        <source>Digit order</source>
        <translation>数字顺序</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>前瞻</translation>
    </message>
</context>
<context>
    <name>ninefold::TechniqueDialog</name>
    <message>
        <source>Practise a Technique</source>
        <translation>练习技巧</translation>
    </message>
    <message>
        <source>&amp;Practise It</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>Techniques, the easiest first</source>
        <translation>技巧，由易到难</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>ninefold::TextScaler</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
</context>
<context>
    <name>ninefold::TimelineView</name>
    <message>
        <source>%1, placed at step %2, is still on the board.</source>
        <translation>第 %2 步填入的 %1 仍在盘面上。</translation>
    </message>
    <message>
        <source>%1  ·  Up and Down pick a node, Return goes to it</source>
        <translation>%1  ·  上下键选择节点，回车跳转</translation>
    </message>
    <message>
        <source>%1  ·  scroll to zoom, drag to pan, click to go there</source>
        <translation>%1  ·  滚轮缩放，拖动平移，单击跳转</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>第 %1 至 %2 步</translation>
    </message>
    <message>
        <source>Timeline of the search</source>
        <translation>搜索的时间线</translation>
    </message>
</context>
<context>
    <name>ninefold::ToolBar</name>
    <message>
        <source>Tool bar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>ninefold::TransportActions</name>
    <message>
        <source>Back to the &amp;Clues</source>
        <translation>回到初始盘面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>运行或暂停(&amp;R)</translation>
    </message>
    <message>
        <source>On to the &amp;Last Step</source>
        <translation>跳到最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>Run Bac&amp;kwards</source>
        <translation>反向运行(&amp;K)</translation>
    </message>
    <message>
        <source>Go &amp;to Step…</source>
        <translation>转到某一步(&amp;T)…</translation>
    </message>
    <message>
        <source>Go to Step</source>
        <translation>转到某一步</translation>
    </message>
    <message>
        <source>Step number:</source>
        <translation>第几步：</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减慢(&amp;S)</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>速度(&amp;E)</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>%1 million steps/s</source>
        <translation>每秒 %1 百万步</translation>
    </message>
    <message>
        <source>A step every %1 s</source>
        <translation>每 %1 秒一步</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ninefold::TransportBar</name>
    <message>
        <source>Progress of the jump</source>
        <translation>跳转进度</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Step %1 of at least %2</source>
        <translation>第 %1 步，至少 %2 步</translation>
    </message>
    <message>
        <source>Position in the run</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Searching ahead: %1 steps so far</source>
        <translation>正在向前搜索：已 %1 步</translation>
    </message>
    <message>
        <source>Automatic, %1 s left</source>
        <translation>自动，还剩 %1 秒</translation>
    </message>
    <message>
        <source>Automatic speed</source>
        <translation>自动速度</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>ninefold::TreePane</name>
    <message>
        <source>Hide the Timeline&apos;s F&amp;uture</source>
        <translation>隐藏时间线的后续部分(&amp;U)</translation>
    </message>
    <message>
        <source>Save the &amp;Tree as an Image…</source>
        <translation>将搜索树保存为图片(&amp;T)…</translation>
    </message>
    <message>
        <source>search-tree.png</source>
        <translation>搜索树.png</translation>
    </message>
    <message>
        <source>Zoom the Tree In</source>
        <translation>放大搜索树</translation>
    </message>
    <message>
        <source>Zoom the Tree Out</source>
        <translation>缩小搜索树</translation>
    </message>
    <message>
        <source>Show the Whole Run</source>
        <translation>显示整个过程</translation>
    </message>
    <message>
        <source>Pan the Tree Left</source>
        <translation>向左平移搜索树</translation>
    </message>
    <message>
        <source>Pan the Tree Right</source>
        <translation>向右平移搜索树</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Fold again</source>
        <translation>重新折叠</translation>
    </message>
</context>
<context>
    <name>ninefold::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Forced digits, from %1 on. Click to unfold them.</source>
        <translation>从 %1 起的必填数字。单击展开。</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed after %2 placements. Click to unfold them.</source>
        <translation>
            <numerusform>%1 经过 %2 次填数后失败。单击展开。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not been tried yet. Click to go there.</source>
        <translation>%1 尚未尝试。单击跳转。</translation>
    </message>
    <message>
        <source>%1, at step %2. Click to go there.</source>
        <translation>%1，第 %2 步。单击跳转。</translation>
    </message>
</context>
<context>
    <name>ninefold::WatchBoard</name>
    <message>
        <source>&amp;Heat Map</source>
        <translation>热力图(&amp;H)</translation>
    </message>
    <message>
        <source>Breakpo&amp;int on the Cell</source>
        <translation>在此格设置断点(&amp;I)</translation>
    </message>
    <message>
        <source>Re&amp;move All Breakpoints</source>
        <translation>移除所有断点(&amp;M)</translation>
    </message>
    <message>
        <source>%1 holds a clue, so the search never stops there. Select an empty cell for a breakpoint.</source>
        <translation>%1 是已知数，搜索不会在那里停下。请选择一个空格来设置断点。</translation>
    </message>
    <message>
        <source>Breakpoint. %1</source>
        <translation>断点。%1</translation>
    </message>
    <message>
        <source>&amp;Breakpoints</source>
        <translation>断点(&amp;B)</translation>
    </message>
    <message>
        <source>Select to the Left</source>
        <translation>选择左边的格</translation>
    </message>
    <message>
        <source>Select to the Right</source>
        <translation>选择右边的格</translation>
    </message>
    <message>
        <source>Select Above</source>
        <translation>选择上方的格</translation>
    </message>
    <message>
        <source>Select Below</source>
        <translation>选择下方的格</translation>
    </message>
    <message>
        <source>What F&amp;its Each Cell</source>
        <translation>每格的候选数(&amp;I)</translation>
    </message>
</context>
<context>
    <name>ninefold::WatchPanel</name>
    <message>
        <source>Watch that one</source>
        <translation>观看那个策略</translation>
    </message>
</context>
<context>
    <name>ninefold::WorksheetDialog</name>
    <message>
        <source>New Worksheet</source>
        <translation>生成练习卷</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>难度(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Number of puzzles:</source>
        <translation>题目数量(&amp;N)：</translation>
    </message>
    <message>
        <source>S&amp;ymmetry:</source>
        <translation>对称方式(&amp;Y)：</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>No harder level</source>
        <translation>不提高难度</translation>
    </message>
    <message>
        <source>Rising &amp;to:</source>
        <translation>逐渐加难至(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>ninefold::WrongDigitMarker</name>
    <message>
        <source>&amp;Mark Wrong Digits at Once</source>
        <translation>立即标出填错的数(&amp;M)</translation>
    </message>
    <message>
        <source>This entry is wrong.</source>
        <translation>这个数填错了。</translation>
    </message>
</context>
<context>
    <name>ninefold::YourPuzzlesDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>撤销删除(&amp;U)</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>我的题目</translation>
    </message>
    <message>
        <source>Puzzles kept: %1</source>
        <translation>已保留 %1 道题</translation>
    </message>
    <message>
        <source>Each puzzle that you type, paste or play is kept here by itself.</source>
        <translation>你录入、粘贴或做过的每道题都会自动保留在这里。</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Search by title, level or day</source>
        <translation>按标题、难度或日期搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The puzzle&apos;s title:</source>
        <translation>题目的标题：</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Puzzles found: %1</source>
        <translation>找到的题目：%1 道</translation>
    </message>
</context>
</TS>
