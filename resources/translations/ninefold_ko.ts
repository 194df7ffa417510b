<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Argument</name>
    <message>
        <source>%1 is the last empty cell of %2, and only one digit is missing there.</source>
        <translation>%1 칸은 %2의 마지막 빈칸이고, 그곳에 빠진 숫자는 하나뿐입니다.</translation>
    </message>
    <message>
        <source>%1 must stand somewhere in %2, and only one cell there can take it.</source>
        <translation>%2에는 숫자 %1의 자리가 반드시 있어야 하는데, 가능한 칸은 하나뿐입니다.</translation>
    </message>
    <message>
        <source>The %1 in %2 keeps it out of %3.</source>
        <translation>%2 칸의 %1 때문에 %3 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The %1s in %2 keep it out of %3.</source>
        <translation>%2 칸에 있는 %1 때문에 %3 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>It was ruled out earlier in %1.</source>
        <translation>%1 칸에서는 앞서 제외되었습니다.</translation>
    </message>
    <message>
        <source>Every digit but %1 already stands in the row, the column or the box of %2.</source>
        <translation>%2 칸의 행, 열, 박스 어딘가에 %1 이외의 숫자가 이미 모두 있습니다.</translation>
    </message>
    <message>
        <source>The row, the column and the box of %1 leave it only %2, and it was shown earlier not to be %3.</source>
        <translation>행, 열, 박스를 보면 %1 칸에 남는 숫자는 %2뿐인데, %3일 수 없다는 것은 앞서 확인했습니다.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only stand in %3.</source>
        <translation>%1에서 숫자 %2의 자리는 %3에만 있습니다.</translation>
    </message>
    <message>
        <source>Each of those rows needs its own %1, so together they use up the %1 of each of those columns.</source>
        <translation>이 행들에는 숫자 %1의 자리가 하나씩 필요하므로, 그 열들의 %1 자리는 모두 이 행들이 차지합니다.</translation>
    </message>
    <message>
        <source>Each of those columns needs its own %1, so together they use up the %1 of each of those rows.</source>
        <translation>이 열들에는 숫자 %1의 자리가 하나씩 필요하므로, 그 행들의 %1 자리는 모두 이 열들이 차지합니다.</translation>
    </message>
    <message>
        <source>Whichever it is, that is the %1 of %2 as well, and no other cell of %2 can have one.</source>
        <translation>어느 칸이든 그 칸이 %2의 %1 자리도 되므로, %2의 다른 칸에는 이 숫자가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 can only hold %2.</source>
        <translation>%1 칸에 들어갈 수 있는 숫자는 %2뿐입니다.</translation>
    </message>
    <message>
        <source>That is as many digits as cells, so they use those digits up, and no other cell of %1 can have one.</source>
        <translation>숫자와 칸의 개수가 같으므로 이 칸들이 그 숫자를 모두 차지하고, %1의 다른 칸에는 그중 어느 것도 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 can only stand in %3.</source>
        <translation>%1에서 숫자 %2의 자리는 %3 칸뿐입니다.</translation>
    </message>
    <message>
        <source>That is as many cells as digits, so those cells have no room for any other digit.</source>
        <translation>칸과 숫자의 개수가 같으므로 이 칸들에는 다른 숫자가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 has only %3 left.</source>
        <translation>그 칸이 %1일 때 %2 칸에는 %3만 남습니다.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 = %1</translation>
    </message>
    <message>
        <source>The grid is close to a state in which each empty cell has two digits left, and each of those has two places in its row, its column and its box. Such a grid has two solutions or none.</source>
        <translation>조금만 더 가면 빈칸마다 후보수가 둘씩 남고, 각 후보수의 자리가 그 행, 열, 박스에 둘씩 있는 상태가 됩니다. 그런 보드는 해답이 둘이거나 아예 없습니다.</translation>
    </message>
    <message>
        <source>If %1 held only %2, the two digits could swap places there, and the puzzle would have two solutions.</source>
        <translation>%1 칸에 %2만 들어간다면 두 숫자의 자리를 맞바꿀 수 있어 퍼즐의 해답이 둘이 됩니다.</translation>
    </message>
    <message>
        <source>This board has exactly one, and the only way out is %1.</source>
        <translation>이 보드의 해답은 하나뿐이므로, 이를 피할 길은 %1뿐입니다.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>%1 칸이 %2인 경우를 가정합니다.</translation>
    </message>
    <message>
        <source>Then %1 can only be %2.</source>
        <translation>그러면 %1 칸은 %2일 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>These clues have several solutions, and logic decides nothing more here. This hint follows one of them.</source>
        <translation>이 단서로는 해답이 여러 개여서 논리만으로는 더 정할 수 없습니다. 이 힌트는 그중 하나를 따릅니다.</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 has no digit left.</source>
        <translation>%1 칸이 %2일 때 %3 칸에는 들어갈 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>If %1 is %2 and %3 is %4, then %5 has no digit left.</source>
        <translation>%1 칸이 %2이고 %3 칸이 %4일 때 %5 칸에는 들어갈 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1 칸은 %2일 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>That leaves only one place for %1 in %2.</source>
        <translation>그러면 %2에서 숫자 %1의 자리는 하나만 남습니다.</translation>
    </message>
    <message>
        <source>That rules %1 out wherever it would clash with each of those cells.</source>
        <translation>따라서 이 칸들 모두와 충돌하는 칸은 %1일 수 없습니다.</translation>
    </message>
    <message>
        <source>One of these two cells takes that digit, which leaves only the other to take one of the digits named before.</source>
        <translation>두 칸 중 하나에 그 숫자가 들어가므로, 앞에서 말한 숫자 중 하나가 들어갈 곳은 나머지 한 칸뿐입니다.</translation>
    </message>
    <message>
        <source>That leaves those cells room for only one of %1. Elsewhere in %2 these digits can only stand in %3, which then has no room for any other.</source>
        <translation>그러면 그 칸들에는 %1 중 하나만 들어갈 수 있습니다. %2의 나머지 칸 중 이 숫자들이 들어갈 곳은 %3 칸뿐이므로, 거기에는 다른 숫자가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>That cell, together with %1, then uses up %2, and no other cell of %3 can have one of them.</source>
        <translation>그러면 그 칸과 %1 칸이 숫자 %2 모두를 차지하므로, %3의 다른 칸에는 그중 어느 것도 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>In any case %1 is %2.</source>
        <translation>어느 경우든 %1 칸은 %2입니다.</translation>
    </message>
</context>
<context>
    <name>BuildDirectory</name>
    <message>
        <source>A scratch folder could not be made: %1.</source>
        <translation>임시 폴더를 만들지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>A scratch file could not be written: %1.</source>
        <translation>임시 파일을 쓰지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>It was stopped before %1 was compiled.</source>
        <translation>%1 파일의 컴파일이 끝나기 전에 중지했습니다.</translation>
    </message>
    <message>
        <source>Compiling %1 took more than a minute.</source>
        <translation>%1 파일의 컴파일이 1분을 넘겼습니다.</translation>
    </message>
    <message>
        <source>%1 does not compile.</source>
        <translation>%1 파일에 컴파일 에러가 있습니다.</translation>
    </message>
    <message>
        <source>This program needs %1, which is not installed or not on the PATH.</source>
        <translation>이 프로그램에 필요한 %1 명령이 설치되어 있지 않거나 PATH에 없습니다.</translation>
    </message>
    <message>
        <source>The program has no class with a main method.</source>
        <translation>프로그램에 main 메서드가 있는 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>The program has no solveSudoku(char[][] board).</source>
        <translation>프로그램에 solveSudoku(char[][] board)가 없습니다.</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>The supposition has refuted itself.</source>
        <translation>가정이 스스로 모순을 낳았습니다.</translation>
    </message>
    <message>
        <source>Or else every line is the other way round. Both ways, this holds:</source>
        <translation>그렇지 않다면 모든 줄이 반대가 됩니다. 어느 쪽이든 다음이 성립합니다:</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 칸은 %2입니다.</translation>
    </message>
    <message>
        <source>In this case, then, %1 is not %2.</source>
        <translation>따라서 이 경우 %1 칸은 %2일 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1 칸은 %2일 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only stand in %3.</source>
        <translation>%1에서 숫자 %2의 자리는 %3에만 있습니다.</translation>
    </message>
    <message>
        <source>Every case ends alike.</source>
        <translation>모든 경우의 결론이 같습니다.</translation>
    </message>
    <message>
        <source>But %1 cannot both be %2 and not be %2.</source>
        <translation>그런데 %1 = %2, %1 ≠ %2 두 가지가 동시에 성립할 수는 없습니다.</translation>
    </message>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <translation>%1 ≠ %2일 때 그 칸은 %3입니다.</translation>
    </message>
    <message>
        <source>Suppose also that %1 is %2.</source>
        <translation>여기에 더해 %1 칸이 %2인 경우를 가정합니다.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>%1 칸이 %2인 경우를 가정합니다.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2.</source>
        <translation>%1 ≠ %2인 경우를 가정합니다.</translation>
    </message>
    <message>
        <source>Then %1 is not %2.</source>
        <translation>그러면 %1 칸은 %2일 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not %2, since %3 is.</source>
        <translation>%3 칸이 %2이므로 %1 칸은 %2일 수 없습니다.</translation>
    </message>
    <message>
        <source>But then %1 has no digit left.</source>
        <translation>그런데 그러면 %1 칸에 들어갈 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>But then %1 has no place left in %2.</source>
        <translation>그런데 그러면 %2에 숫자 %1의 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Either %1 is %2, or else %3 is %4.</source>
        <translation>%1 칸이 %2이거나, 아니면 %3 칸이 %4입니다.</translation>
    </message>
    <message>
        <source>%1 in %2 would clash with both.</source>
        <translation>%2 칸이 %1이면 두 경우 모두와 충돌합니다.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <translation>그러면 %1 칸은 %2일 수 없으므로 %3입니다.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so %4&apos;s %2 is in %3.</source>
        <translation>그러면 %1 칸은 %2일 수 없으므로 %4에서 %2의 자리는 %3입니다.</translation>
    </message>
    <message>
        <source>If %1 is not %2, %4&apos;s %2 is in %3.</source>
        <translation>%2의 자리가 %1 칸이 아니라면, %4에서 %2의 자리는 %3입니다.</translation>
    </message>
    <message>
        <source>Then %2 is not in %1, so %4&apos;s %2 is in %3.</source>
        <translation>그러면 %1 칸은 %2일 수 없으므로 %4에서 %2의 자리는 %3입니다.</translation>
    </message>
    <message>
        <source>If %2 is not in %1, %4&apos;s %2 is in %3.</source>
        <translation>%2의 자리가 %1 칸이 아니라면, %4에서 %2의 자리는 %3입니다.</translation>
    </message>
    <message>
        <source>Then %1 has only %2 left.</source>
        <translation>그러면 %1에는 %2만 남습니다.</translation>
    </message>
    <message>
        <source>Then %3&apos;s %2 is in %1.</source>
        <translation>그러면 %3에서 %2의 자리는 %1입니다.</translation>
    </message>
    <message>
        <source>%3 in %4 keeps %2 out of %1.</source>
        <translation>%4 칸의 %3 때문에 %1 칸은 %2일 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>CheckedRun</name>
    <message>
        <source>It printed nothing.</source>
        <translation>아무것도 출력하지 않았습니다.</translation>
    </message>
    <message>
        <source>It printed more than one grid.</source>
        <translation>보드를 두 개 이상 출력했습니다.</translation>
    </message>
    <message>
        <source>Line %1 of its output is not nine digits with one space between each.</source>
        <translation>출력의 %1번째 줄이 공백 하나로 구분한 숫자 아홉 개가 아닙니다.</translation>
    </message>
    <message>
        <source>Line %1 of its output is not nine digits with no spaces.</source>
        <translation>출력의 %1번째 줄이 공백 없는 숫자 아홉 개가 아닙니다.</translation>
    </message>
    <message>
        <source>A grid has nine rows, but it printed %1.</source>
        <translation>보드는 아홉 행인데 %1개 행을 출력했습니다.</translation>
    </message>
    <message>
        <source>It printed the input again, with its blanks.</source>
        <translation>빈칸이 남은 입력을 그대로 출력했습니다.</translation>
    </message>
    <message>
        <source>Its answer has a blank at %1.</source>
        <translation>출력한 답의 %1 칸이 비어 있습니다.</translation>
    </message>
    <message>
        <source>It changed the clue at %1 from %2 to %3.</source>
        <translation>%1 칸의 단서를 바꿨습니다(%2 → %3).</translation>
    </message>
    <message>
        <source>Its answer is a solution, but not the smallest one.</source>
        <translation>출력한 답은 해답이지만 사전순으로 가장 앞선 해답이 아닙니다.</translation>
    </message>
    <message>
        <source>It crashed with a segmentation fault.</source>
        <translation>세그멘테이션 오류로 비정상 종료했습니다.</translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation>%1번 시그널로 비정상 종료했습니다.</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>종료 코드 %1번으로 끝났습니다.</translation>
    </message>
    <message>
        <source>It was stopped after printing far more than a grid.</source>
        <translation>보드 하나보다 훨씬 많이 출력해서 중지했습니다.</translation>
    </message>
    <message>
        <source>Line %1 of its output is not 81 digits with no spaces.</source>
        <translation>출력의 %1번째 줄이 공백 없는 숫자 81개가 아닙니다.</translation>
    </message>
    <message>
        <source>It ended the process, and never returned.</source>
        <translation>함수가 반환하지 않고 프로세스를 끝냈습니다.</translation>
    </message>
    <message>
        <source>It put something other than a digit&apos;s character on the board.</source>
        <translation>보드에 숫자 문자가 아닌 값을 넣었습니다.</translation>
    </message>
    <message>
        <source>It printed no grid.</source>
        <translation>보드를 출력하지 않았습니다.</translation>
    </message>
    <message>
        <source>It left the board as it was. LeetCode looks only at that board, and not at what the function returns.</source>
        <translation>보드를 그대로 두었습니다. LeetCode는 함수의 반환값이 아니라 그 보드만 봅니다.</translation>
    </message>
    <message>
        <source>It needed more than the limit of %1 MB.</source>
        <translation>메모리 제한 %1 MB를 넘었습니다.</translation>
    </message>
    <message>
        <source>It was still running at the time limit of %1 s.</source>
        <translation>시간 제한 %1초가 지나도록 끝나지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>ClueReport</name>
    <message>
        <source>Conflict</source>
        <translation>충돌</translation>
    </message>
    <message numerus="yes">
        <source>%n conflicts</source>
        <translation>
            <numerusform>충돌 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>A digit may stand only once in each row, column and box. Correct one of the ringed cells before solving.</source>
        <translation>같은 숫자는 각 행, 열, 박스에 한 번만 들어갈 수 있습니다. 풀기 전에 동그라미 친 칸 중 하나를 고치세요.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>최소 %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1의 숫자 %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해답 없음</translation>
    </message>
    <message>
        <source>%1 here gives exactly one solution</source>
        <translation>이 칸이 %1일 때 해답이 하나뿐입니다</translation>
    </message>
    <message>
        <source>%1 here each give exactly one solution</source>
        <translation>이 칸이 %1 중 어느 것이어도 해답이 하나뿐입니다</translation>
    </message>
    <message>
        <source>No digit repeats, but these clues cannot all be right. Taking away the ringed clue makes the puzzle solvable. Check it against your source.</source>
        <translation>겹치는 숫자는 없지만 단서 중에 틀린 것이 있습니다. 동그라미 친 단서를 빼면 퍼즐이 풀립니다. 원본과 대조해 보세요.</translation>
    </message>
    <message numerus="yes">
        <source>No digit repeats, but these clues cannot all be right. Taking away any one of the %n ringed clues makes the puzzle solvable. Check them against your source; the likeliest typo comes first.</source>
        <translation>
            <numerusform>겹치는 숫자는 없지만 단서 중에 틀린 것이 있습니다. 동그라미 친 단서 %n개 중 어느 하나만 빼면 퍼즐이 풀립니다. 원본과 대조해 보세요. 오타일 가능성이 큰 것부터 나옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: check %1 first</source>
        <translation>해답 없음: %1부터 확인하세요</translation>
    </message>
    <message>
        <source>No solution: check %1</source>
        <translation>해답 없음: %1 칸을 확인하세요</translation>
    </message>
    <message>
        <source>May be mistyped: without this clue the puzzle can be solved.</source>
        <translation>오타일 수 있습니다. 이 단서를 빼면 퍼즐이 풀립니다.</translation>
    </message>
    <message numerus="yes">
        <source>No single clue explains it, so more than one is wrong. The %n ringed clues contradict each other: at least one of them is a mistake.</source>
        <translation>
            <numerusform>단서 하나로는 설명되지 않으므로 둘 이상이 틀렸습니다. 동그라미 친 단서 %n개는 서로 모순되며, 그중 적어도 하나는 잘못되었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: the ringed clues contradict each other</source>
        <translation>해답 없음: 동그라미 친 단서가 서로 모순됩니다</translation>
    </message>
    <message>
        <source>One of a set of clues that contradict each other.</source>
        <translation>서로 모순되는 단서 중 하나입니다.</translation>
    </message>
    <message>
        <source>Looking for the clue that is wrong…</source>
        <translation>틀린 단서를 찾는 중…</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>해답 여러 개</translation>
    </message>
    <message>
        <source>So far these clues allow %1 solutions. That is as it should be while a puzzle is half typed.</source>
        <translation>지금까지의 단서로는 해답이 %1개입니다. 퍼즐을 입력하는 도중에는 정상입니다.</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>해답 %1개</translation>
    </message>
    <message>
        <source>The solutions differ here.</source>
        <translation>해답에 따라 달라지는 칸입니다.</translation>
    </message>
    <message numerus="yes">
        <source>These clues allow %1 solutions, which differ in the %n marked cells. A clue may be missing: check those cells against your source.</source>
        <translation>
            <numerusform>이 단서로는 해답이 %1개이며, 표시된 %n칸에서 서로 다릅니다. 단서가 빠졌을 수 있으니 그 칸들을 원본과 대조해 보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 solutions: a clue may be missing</source>
        <translation>해답 %1개: 단서가 빠졌을 수 있습니다</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>해답 %2개 중 %1번째</translation>
    </message>
    <message>
        <source>One of %1 solutions</source>
        <translation>해답 %1개 중 하나</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>풀이 완료</translation>
    </message>
    <message>
        <source>This is the only solution. Undo, or changing a clue, hides it again.</source>
        <translation>유일한 해답입니다. 실행을 취소하거나 단서를 바꾸면 다시 숨겨집니다.</translation>
    </message>
    <message>
        <source>Every cell is filled, and nothing clashes.</source>
        <translation>모든 칸이 채워졌고 충돌이 없습니다.</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>해답 하나</translation>
    </message>
    <message>
        <source>Type, paste or open a puzzle</source>
        <translation>퍼즐을 입력하거나 붙여넣거나 여세요</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message numerus="yes">
        <source>These clues allow %1 solutions, which differ in %n cells. Clues may be missing: compare the board with your source.</source>
        <translation>
            <numerusform>이 단서로는 해가 %1개이며 %n개 칸에서 서로 다릅니다. 단서가 빠졌을 수 있으니 원본과 비교해 보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A clue may be missing. The solutions come in ascending order.</source>
        <translation>단서가 빠졌을 수 있습니다. 해는 오름차순으로 나옵니다.</translation>
    </message>
    <message>
        <source>Its level is %1, rated %2. The hardest step: %3.</source>
        <translation>난이도는 %1, 레이팅은 %2입니다. 가장 어려운 단계: %3.</translation>
    </message>
    <message>
        <source>Bring a puzzle</source>
        <translation>퍼즐 가져오기</translation>
    </message>
    <message>
        <source>Start typing, with 0 for a blank. Or paste or drop a photo, a link or a file.</source>
        <translation>바로 입력하세요. 빈칸은 0입니다. 사진, 링크, 파일을 붙여넣거나 끌어다 놓아도 됩니다.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Green, rising stripes</source>
        <translation>초록, 오른쪽 위로 빗금</translation>
    </message>
    <message>
        <source>Orange, falling stripes</source>
        <translation>주황, 오른쪽 아래로 빗금</translation>
    </message>
    <message>
        <source>Violet, level stripes</source>
        <translation>보라, 가로 줄무늬</translation>
    </message>
    <message>
        <source>Yellow, upright stripes</source>
        <translation>노랑, 세로 줄무늬</translation>
    </message>
    <message>
        <source>Pink, diamonds</source>
        <translation>분홍, 마름모 무늬</translation>
    </message>
    <message>
        <source>Turquoise, squares</source>
        <translation>청록, 네모 무늬</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>So %1 is %2.</source>
        <translation>따라서 %1 칸은 %2입니다.</translation>
    </message>
    <message>
        <source>So %1 cannot be %2.</source>
        <translation>따라서 %1 칸은 %2일 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 칸은 %2일 수 없습니다.</translation>
    </message>
    <message>
        <source>Look at %1. Which digit is missing?</source>
        <translation>%1 안을 살펴보세요. 어떤 숫자가 빠졌을까요?</translation>
    </message>
    <message>
        <source>Look at %1. One of its missing digits fits in only one cell.</source>
        <translation>%1 안을 살펴보세요. 빠진 숫자 중 하나는 들어갈 칸이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Look at %1. Where can %2 stand?</source>
        <translation>%1 안을 살펴보세요. 숫자 %2의 자리는 어디일까요?</translation>
    </message>
    <message>
        <source>Look at %1. A few of its cells have to share a few digits.</source>
        <translation>%1 안을 살펴보세요. 몇 칸이 몇 개의 숫자를 나눠 가져야 합니다.</translation>
    </message>
    <message>
        <source>No pattern helps here. Try %1 in each of its places in %2, and follow where it leads.</source>
        <translation>여기서는 쓸 수 있는 패턴이 없습니다. %2에서 숫자 %1의 자리를 하나씩 가정하고 어떻게 되는지 따라가 보세요.</translation>
    </message>
    <message>
        <source>No pattern helps here. Try each digit that fits %1, and follow where it leads.</source>
        <translation>여기서는 쓸 수 있는 패턴이 없습니다. %1 칸의 후보수를 하나씩 넣어 보고 어떻게 되는지 따라가 보세요.</translation>
    </message>
    <message>
        <source>Look at %1. Which digits still fit there?</source>
        <translation>%1 칸을 살펴보세요. 아직 어떤 숫자가 들어갈 수 있을까요?</translation>
    </message>
    <message>
        <source>Look at the digits that still fit %1. How do these cells depend on each other?</source>
        <translation>%1 칸에 남은 후보수를 살펴보세요. 이 칸들은 서로 어떻게 얽혀 있을까요?</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 칸은 %2일 수 없음</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Every digit but one already stands in the row, the column or the box of %1.</source>
        <translation>%1의 행, 열, 박스에는 하나를 뺀 모든 숫자가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Look at where %1 has only two places, starting from %2.</source>
        <translation>%2에서 시작해 %1의 자리가 둘뿐인 곳을 살펴보세요.</translation>
    </message>
</context>
<context>
    <name>FaultFinder</name>
    <message>
        <source>It crashed at line %1.</source>
        <translation>%1번 줄에서 비정상 종료했습니다.</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>%1번 줄: %2</translation>
    </message>
    <message>
        <source>It was still making the call at line %1.</source>
        <translation>%1번 줄의 호출을 계속 반복하고 있었습니다.</translation>
    </message>
    <message>
        <source>It was still in the loop at line %1.</source>
        <translation>%1번 줄의 반복문을 벗어나지 못했습니다.</translation>
    </message>
    <message>
        <source>That write is at line %1.</source>
        <translation>그 값은 %1번 줄에서 씁니다.</translation>
    </message>
    <message>
        <source>The loop over the digits ends at line %1.</source>
        <translation>숫자를 차례로 시도하는 반복문은 %1번 줄에서 끝납니다.</translation>
    </message>
    <message>
        <source>Line %1 placed it, and nothing erased it.</source>
        <translation>%1번 줄에서 놓은 뒤 어디에서도 지우지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Save as %1</source>
        <translation>%1 형식으로 저장</translation>
    </message>
    <message>
        <source>Add to a Collection File</source>
        <translation>모음집 파일에 추가</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>my-puzzles</source>
        <translation>내-퍼즐</translation>
    </message>
    <message>
        <source>Work Not Kept</source>
        <translation>작업 보관 실패</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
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
        <translation>Ninefold 퍼즐</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>후보수 메모 격자</translation>
    </message>
    <message>
        <source>Spaced rows for online judges</source>
        <translation>온라인 저지용 공백 구분 행</translation>
    </message>
    <message>
        <source>Plain grid</source>
        <translation>단순 격자</translation>
    </message>
    <message>
        <source>One line a puzzle</source>
        <translation>한 줄에 한 퍼즐</translation>
    </message>
    <message>
        <source>Framed text grid</source>
        <translation>테두리 있는 텍스트 격자</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>스프레드시트용 CSV</translation>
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
        <translation>기입한 숫자</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>corner marks</source>
        <translation>모서리 표시</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Link to SudokuPad</source>
        <translation>SudokuPad 링크</translation>
    </message>
    <message>
        <source>Link to SudokuWiki</source>
        <translation>SudokuWiki 링크</translation>
    </message>
    <message>
        <source>Link to Sudoku Exchange</source>
        <translation>Sudoku Exchange 링크</translation>
    </message>
</context>
<context>
    <name>GameResult</name>
    <message>
        <source>You used no hints.</source>
        <translation>힌트를 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Hints and checks used: %1.</source>
        <translation>힌트와 검사 사용: %1회.</translation>
    </message>
    <message>
        <source>You had seen the solution.</source>
        <translation>해답을 본 적이 있습니다.</translation>
    </message>
    <message>
        <source>A best time takes a puzzle with at least %1 blanks.</source>
        <translation>최고 기록은 빈칸이 %1개 이상인 퍼즐에서만 인정됩니다.</translation>
    </message>
    <message>
        <source>That is your best time without help at the level %1.</source>
        <translation>%1 난이도에서 도움 없이 푼 최고 기록입니다.</translation>
    </message>
    <message>
        <source>Your best time without help at the level %1: %2.</source>
        <translation>%1 난이도에서 도움 없이 푼 최고 기록: %2.</translation>
    </message>
</context>
<context>
    <name>GeneratorSettings</name>
    <message>
        <source>Easy: scanning the boxes is enough</source>
        <translation>쉬움: 박스만 훑어보면 충분</translation>
    </message>
    <message>
        <source>Medium: rows, columns and single cells too</source>
        <translation>보통: 행, 열, 개별 칸도 확인</translation>
    </message>
    <message>
        <source>Hard: needs notes</source>
        <translation>어려움: 메모 필요</translation>
    </message>
    <message>
        <source>Expert: long patterns and chains</source>
        <translation>전문가: 긴 패턴과 체인</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>A row, column or box has only one empty cell. It takes the digit that is missing.</source>
        <translation>행, 열 또는 박스에 빈칸이 하나뿐입니다. 그 칸에는 빠진 숫자가 들어갑니다.</translation>
    </message>
    <message>
        <source>Pick a digit, and follow its rows and columns through a box or a line. If only one cell there is left for it, it goes in that cell.</source>
        <translation>숫자 하나를 골라 그 숫자가 놓인 행과 열을 박스나 줄까지 따라가 보세요. 들어갈 칸이 하나만 남으면 그 칸이 답입니다.</translation>
    </message>
    <message>
        <source>Look at one cell. If its row, column and box leave it only one digit, that is its digit.</source>
        <translation>칸 하나를 보세요. 행, 열, 박스를 따졌을 때 남는 숫자가 하나뿐이면 그것이 답입니다.</translation>
    </message>
    <message>
        <source>In a box, a digit can stand only in one row or column. So it cannot stand anywhere else in that line. In the direct form, that leaves it one place in another box.</source>
        <translation>한 박스에서 어떤 숫자가 한 행이나 열에만 들어갈 수 있으면, 그 줄의 다른 곳에는 들어갈 수 없습니다. 직접형에서는 그 결과 다른 박스에 자리가 하나만 남습니다.</translation>
    </message>
    <message>
        <source>In a row or column, a digit can stand only in one box. So it cannot stand anywhere else in that box. In the direct form, that leaves it one place in another line.</source>
        <translation>한 행이나 열에서 어떤 숫자가 한 박스에만 들어갈 수 있으면, 그 박스의 다른 곳에는 들어갈 수 없습니다. 직접형에서는 그 결과 다른 줄에 자리가 하나만 남습니다.</translation>
    </message>
    <message>
        <source>Two, three or four cells of a row, column or box have only as many digits between them. They use those up, so no other cell there can have one.</source>
        <translation>행, 열 또는 박스의 두세 칸이나 네 칸에 후보수가 칸 수만큼만 있습니다. 그 칸들이 그 숫자를 모두 쓰므로 다른 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>In a row, column or box, two, three or four digits have only as many cells between them. They fill those, so nothing else can go there.</source>
        <translation>행, 열 또는 박스에서 두세 개나 네 개의 숫자가 그 개수만큼의 칸에만 들어갈 수 있습니다. 그 숫자들이 칸을 채우므로 다른 숫자는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>In two, three or four rows, a digit can stand only in as many columns. Those rows use up the digit of each column, so it leaves the rest of them. Rows and columns may swap roles.</source>
        <translation>두세 개나 네 개의 행에서 어떤 숫자가 같은 개수의 열에만 들어갈 수 있습니다. 그 행들이 각 열의 그 숫자를 모두 쓰므로 열의 나머지 칸에서는 지울 수 있습니다. 행과 열은 바뀌어도 됩니다.</translation>
    </message>
    <message>
        <source>This would be an X-wing or a swordfish, but for extra places in one box: the fins. Either the pattern holds or a fin has the digit, so it leaves the cells that both rule out. If a corner is missing, it is also called sashimi.</source>
        <translation>한 박스에 있는 여분의 자리(지느러미)만 없으면 X-윙이나 소드피시가 됩니다. 패턴이 성립하거나 지느러미에 그 숫자가 들어가므로, 두 경우 모두 배제되는 칸에서 지울 수 있습니다. 꼭짓점 하나가 없으면 사시미라고도 합니다.</translation>
    </message>
    <message>
        <source>Cells with the same two digits form a chain, and take the two in turn. The ends of an even number of them differ, so a cell that sees both ends can have neither digit.</source>
        <translation>같은 두 후보수만 가진 칸들이 체인을 이루면 두 숫자가 번갈아 들어갑니다. 칸 수가 짝수이면 양 끝이 서로 다르므로, 양 끝을 모두 보는 칸에는 어느 숫자도 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>A digit has only two places in each of two rows, columns or boxes, and one end of each sees the other. So one of the far ends has the digit, and a cell that sees both does not. A grouped end is several cells in one box.</source>
        <translation>어떤 숫자의 자리가 두 행, 열 또는 박스에 각각 둘뿐이고, 각각의 한쪽 끝이 서로를 봅니다. 그러면 먼 쪽 끝 가운데 하나에 그 숫자가 들어가므로, 둘을 모두 보는 칸에는 들어갈 수 없습니다. 묶인 끝은 한 박스 안의 여러 칸입니다.</translation>
    </message>
    <message>
        <source>Follow one digit through rows, columns and boxes in which it has only two places: if it is not here, it is there. One end of the chain has the digit, so a cell that sees both ends does not.</source>
        <translation>어떤 숫자의 자리가 둘뿐인 행, 열, 박스를 따라가세요. 여기가 아니면 저기입니다. 체인의 한쪽 끝에는 그 숫자가 들어가므로, 양 끝을 모두 보는 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>A middle cell sees two cells of two digits each, and those two share a digit. Whatever the middle cell is, one cell of the wing has that digit. A cell that sees all of its places there does not.</source>
        <translation>가운데 칸이 후보수가 둘인 두 칸을 보고, 그 두 칸에는 공통 숫자가 하나 있습니다. 가운데 칸이 무엇이든 윙의 한 칸에는 그 숫자가 들어갑니다. 그 자리를 모두 보는 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Two cells have the same two digits. Somewhere, one of the digits has only two places, and each sees one of the cells. So at least one cell has the other digit, and a cell that sees both does not.</source>
        <translation>두 칸의 후보수가 같은 두 숫자입니다. 그중 한 숫자의 자리가 어딘가에 둘뿐이고, 각 자리가 두 칸을 하나씩 봅니다. 그러면 적어도 한 칸에는 다른 숫자가 들어가므로, 두 칸을 모두 보는 칸에는 그 숫자가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Four or more cells with only the same two digits could swap them, which would make two solutions. A proper puzzle has one, so one of their other digits must be true.</source>
        <translation>같은 두 숫자만 가진 네 칸 이상은 두 숫자를 맞바꿀 수 있어 해답이 둘이 됩니다. 올바른 퍼즐은 해답이 하나이므로 그 칸들의 다른 후보수 가운데 하나가 참입니다.</translation>
    </message>
    <message>
        <source>One corner of a rectangle has only two digits. In the row and the column of the opposite corner, one of them can stand only in the rectangle. That corner cannot have the other, or the puzzle would have two solutions.</source>
        <translation>직사각형의 한 꼭짓점에 후보수가 둘뿐입니다. 맞은편 꼭짓점의 행과 열에서 그중 한 숫자는 직사각형 안에만 들어갈 수 있습니다. 그 꼭짓점에 다른 숫자가 들어가면 해답이 둘이 되므로 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Nearly every empty cell has two digits left. If all did, with two places for each digit everywhere, the puzzle could not have exactly one solution. So one of the few extra digits is true.</source>
        <translation>거의 모든 빈칸에 후보수가 둘씩 남았습니다. 모든 칸이 그렇고 각 숫자의 자리도 어디서나 둘이라면 해답이 하나일 수 없습니다. 그러므로 몇 안 되는 여분의 후보수 가운데 하나가 참입니다.</translation>
    </message>
    <message>
        <source>In a box, a digit can stand only in one row and one column. Elsewhere it has two places in a line, one of them on an arm of that cross. It then leaves the cell where the other place and the other arm meet.</source>
        <translation>한 박스에서 어떤 숫자가 한 행과 한 열에만 들어갈 수 있습니다. 다른 줄에 그 숫자의 자리가 둘뿐이고 그중 하나가 이 십자의 한쪽 팔 위에 있습니다. 그러면 나머지 자리와 다른 쪽 팔이 만나는 칸에서 지울 수 있습니다.</translation>
    </message>
    <message>
        <source>Wherever a digit has only two places, put them in different groups, and go on from there. One whole group has the digit. A cell that sees both groups does not, and nor does a group that clashes with itself.</source>
        <translation>어떤 숫자의 자리가 둘뿐인 곳마다 두 자리를 서로 다른 그룹에 넣으며 이어 가세요. 한 그룹 전체에 그 숫자가 들어갑니다. 두 그룹을 모두 보는 칸과, 자기끼리 충돌하는 그룹에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Follow cells that have two digits each: if the first is not one digit, it is the other, which decides the next. If the last cell ends on the digit that the first began with, a cell that sees both ends cannot have it.</source>
        <translation>후보수가 둘인 칸들을 따라가세요. 첫 칸이 한 숫자가 아니면 다른 숫자이고, 그것이 다음 칸을 정합니다. 마지막 칸이 처음의 그 숫자로 끝나면, 양 끝을 모두 보는 칸에는 그 숫자가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Each of two sets of cells has one digit more than it has cells. If only one set can have a digit that they share, the other needs all the rest of its own. So any other shared digit is in one of the sets, and not in a cell that sees all its places there.</source>
        <translation>두 칸 묶음에 각각 칸 수보다 후보수가 하나 더 많습니다. 공통 숫자 하나를 한 묶음만 가질 수 있다면, 다른 묶음은 나머지 숫자를 모두 써야 합니다. 따라서 또 다른 공통 숫자는 두 묶음 중 하나에 들어가며, 그 자리를 모두 보는 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>List the ways to fill two or three cells, and strike those that would leave another cell with no digit. A digit that is in none of the remaining ways can go.</source>
        <translation>두세 칸을 채우는 방법을 모두 적고, 다른 칸에 숫자가 남지 않게 만드는 것을 지우세요. 남은 방법 어디에도 없는 숫자는 지울 수 있습니다.</translation>
    </message>
    <message>
        <source>If this is false, that is true; then that other is false, and so on, through cells and through rows, columns and boxes. One end of the chain is true, so whatever clashes with both is not.</source>
        <translation>이것이 거짓이면 저것이 참이고, 그러면 또 다른 것이 거짓이 되는 식으로 칸과 행, 열, 박스를 따라갑니다. 체인의 한쪽 끝은 참이므로 양 끝 모두와 충돌하는 것은 거짓입니다.</translation>
    </message>
    <message>
        <source>Try each digit of a cell, or each place of a digit, and follow where it leads. What comes out the same in every case must be so.</source>
        <translation>한 칸의 모든 후보수나 한 숫자의 모든 자리를 하나씩 가정하고 따라가 보세요. 어느 경우에나 똑같이 나오는 결과는 참입니다.</translation>
    </message>
    <message>
        <source>The clues have several solutions, and logic cannot choose between them. Any digit that leads to one is right.</source>
        <translation>이 단서에는 해답이 여럿이어서 논리로는 고를 수 없습니다. 해답으로 이어지는 숫자는 모두 맞습니다.</translation>
    </message>
    <message>
        <source>Suppose that a digit is in a cell, or that it is not, and follow where that leads. If it ends in a contradiction, the opposite is true.</source>
        <translation>어떤 칸에 한 숫자가 들어간다고, 또는 들어가지 않는다고 가정하고 따라가 보세요. 모순이 나오면 그 반대가 참입니다.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Keys</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Ninefold</source>
        <translation>Ninefold 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>1–9</source>
        <translation>1–9</translation>
    </message>
    <message>
        <source>Set the clue and move on</source>
        <translation>단서를 넣고 다음 칸으로</translation>
    </message>
    <message>
        <source>0  .  Space</source>
        <translation>0  .  Space</translation>
    </message>
    <message>
        <source>Clear the cell and move on</source>
        <translation>칸을 비우고 다음 칸으로</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Take back the last cell typed</source>
        <translation>마지막으로 입력한 칸 취소</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Go to the start of the next row</source>
        <translation>다음 행의 처음으로 이동</translation>
    </message>
    <message>
        <source>Arrows, Home, End</source>
        <translation>방향키, Home, End</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>커서 이동</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>보드에서 나가기</translation>
    </message>
    <message>
        <source>Enter the digit, or toggle its note, corner mark or colour</source>
        <translation>숫자 기입 또는 메모, 모서리 표시, 색 켜기/끄기</translation>
    </message>
    <message>
        <source>Shift+1–9</source>
        <translation>Shift+1–9</translation>
    </message>
    <message>
        <source>Toggle a corner mark</source>
        <translation>모서리 표시 켜기/끄기</translation>
    </message>
    <message>
        <source>Drag, Ctrl+click, Shift+arrows</source>
        <translation>드래그, Ctrl+클릭, Shift+방향키</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>여러 칸 선택</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>오른쪽 클릭</translation>
    </message>
    <message>
        <source>Toggle the note under the mouse</source>
        <translation>마우스 위치의 메모 켜기/끄기</translation>
    </message>
    <message>
        <source>0  .  Space, Backspace</source>
        <translation>0  .  Space, Backspace</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>칸 지우기</translation>
    </message>
    <message>
        <source>About Ninefold</source>
        <translation>Ninefold 정보</translation>
    </message>
    <message>
        <source>Ninefold %1</source>
        <translation>Ninefold %1</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>그 밖의 키</translation>
    </message>
    <message>
        <source>These are the keys of the mode that you are in.</source>
        <translation>현재 모드에서 쓰는 키입니다.</translation>
    </message>
    <message>
        <source>Check, play and watch a Sudoku being solved.</source>
        <translation>스도쿠를 검사하고, 직접 풀고, 풀리는 과정을 관찰합니다.</translation>
    </message>
    <message>
        <source>Ninefold uses Qt %1 under the GNU LGPL, version 3.</source>
        <translation>Ninefold는 Qt %1 버전을 GNU LGPL 버전 3에 따라 사용합니다.</translation>
    </message>
    <message>
        <source>All that comes with it, and each licence, is listed in %1.</source>
        <translation>함께 제공되는 소프트웨어와 각 라이선스는 %1 파일에 있습니다.</translation>
    </message>
</context>
<context>
    <name>HintMarks</name>
    <message>
        <source>This entry is wrong.</source>
        <translation>기입한 이 숫자는 틀렸습니다.</translation>
    </message>
    <message>
        <source>A needed note is missing here.</source>
        <translation>여기에 필요한 메모가 빠졌습니다.</translation>
    </message>
</context>
<context>
    <name>JobRunner</name>
    <message>
        <source>Ninefold ran out of memory, and left a task unfinished.</source>
        <translation>메모리가 부족해서 Ninefold가 작업을 끝내지 못했습니다.</translation>
    </message>
    <message>
        <source>A task was left unfinished: %1.</source>
        <translation>작업을 끝내지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>A task was left unfinished, for an unknown reason.</source>
        <translation>알 수 없는 이유로 작업을 끝내지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>It prints the same grid whatever it is given.</source>
        <translation>입력과 상관없이 같은 보드를 출력합니다.</translation>
    </message>
    <message>
        <source>It was tested with other grids written into a copy of its source. An online judge would refuse it as it stands, because it reads no input.</source>
        <translation>소스 사본에 다른 퍼즐을 써 넣어 테스트했습니다. 입력을 읽지 않으므로 이대로는 온라인 저지를 통과하지 못합니다.</translation>
    </message>
    <message>
        <source>It reads its grid from input.txt. Ninefold makes that file, but a real judge has none: read standard input instead.</source>
        <translation>퍼즐을 input.txt에서 읽습니다. Ninefold는 이 파일을 만들어 주지만 실제 저지에는 없으므로 표준 입력에서 읽으세요.</translation>
    </message>
</context>
<context>
    <name>JudgementDisplay</name>
    <message>
        <source>Accepted</source>
        <translation>맞았습니다</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>출력 없음</translation>
    </message>
    <message>
        <source>Wrong format</source>
        <translation>출력 형식 오류</translation>
    </message>
    <message>
        <source>Several grids</source>
        <translation>보드 여러 개</translation>
    </message>
    <message>
        <source>Not the smallest</source>
        <translation>사전순 최소 아님</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>런타임 에러</translation>
    </message>
    <message>
        <source>It printed:</source>
        <translation>출력:</translation>
    </message>
    <message>
        <source>On standard error:</source>
        <translation>표준 에러:</translation>
    </message>
    <message>
        <source>A blank in the input.</source>
        <translation>입력의 빈칸입니다.</translation>
    </message>
    <message>
        <source>The clue here was changed.</source>
        <translation>이 칸의 단서가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>실행 실패</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>Input ignored</source>
        <translation>입력 무시</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>메모리 초과</translation>
    </message>
    <message>
        <source>%1, on a full grid</source>
        <translation>%1: 빈칸이 없는 퍼즐</translation>
    </message>
    <message>
        <source>%1, on a grid of one blank</source>
        <translation>%1: 빈칸이 하나인 퍼즐</translation>
    </message>
    <message numerus="yes">
        <source>%1, on a grid of %n blanks</source>
        <translation>
            <numerusform>%1: 빈칸이 %n개인 퍼즐</numerusform>
        </translation>
    </message>
    <message>
        <source>The compiler&apos;s warnings:</source>
        <translation>컴파일러 경고:</translation>
    </message>
    <message>
        <source>None of %1 grids passed</source>
        <translation>퍼즐 %1개 중 통과한 것 없음</translation>
    </message>
    <message>
        <source>%1 of %2 grids passed, the slowest in %3 s</source>
        <translation>퍼즐 %2개 중 %1개 통과, 최장 %3초</translation>
    </message>
    <message>
        <source>%1 of %2 grids passed</source>
        <translation>퍼즐 %2개 중 %1개 통과</translation>
    </message>
</context>
<context>
    <name>KeptFacts</name>
    <message>
        <source>Solved in %1</source>
        <translation>%1 만에 완료</translation>
    </message>
    <message>
        <source>%1 of %2 filled  ·  %3</source>
        <translation>%2칸 중 %1칸 채움  ·  %3</translation>
    </message>
    <message>
        <source>From a photo</source>
        <translation>사진에서</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>읽기 불가</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해답 없음</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>해답 여러 개</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>A date format: d is the day, and MMMM the month&apos;s name.</extracomment>
        <translation>M월 d일</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
    <message>
        <source>The past week</source>
        <extracomment>A date format: MMMM is the month&apos;s name, and yyyy the year.</extracomment>
        <translation>지난 한 주</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy년 M월</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>%1 (no font is installed)</source>
        <translation>%1 (설치된 글꼴 없음)</translation>
    </message>
    <message>
        <source>No font for %1 is installed, so Ninefold is in English. On Debian and Ubuntu, the package fonts-noto-cjk has one.</source>
        <translation>%1 글꼴이 설치되어 있지 않아 Ninefold를 영어로 표시합니다. Debian과 Ubuntu에서는 fonts-noto-cjk 패키지에 글꼴이 들어 있습니다.</translation>
    </message>
    <message>
        <source>sans-serif</source>
        <extracomment>The fonts to prefer for this language, parted by commas. Any font with its characters would do, but a Japanese one, say, draws Chinese wrongly.</extracomment>
        <translation>Noto Sans CJK KR,Malgun Gothic,Apple SD Gothic Neo</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who cannot read this language.</extracomment>
        <translation>언어 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
</context>
<context>
    <name>LikelyCause</name>
    <message>
        <source>It had printed a right answer, so it probably goes on searching. Stop as soon as the answer is out.</source>
        <translation>맞는 답을 이미 출력했으므로 그 뒤에도 탐색을 계속하는 것 같습니다. 답을 출력하면 바로 멈추세요.</translation>
    </message>
    <message>
        <source>Its answer was right, but a judge wants the program to end normally, with exit status 0.</source>
        <translation>답은 맞았지만, 채점을 통과하려면 프로그램이 종료 코드 0으로 정상 종료해야 합니다.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so the search probably carries on after the first. Print one and stop: exit, or return true all the way up.</source>
        <translation>이 퍼즐은 해답이 여러 개인데, 첫 해답을 찾은 뒤에도 탐색을 계속하는 것 같습니다. 하나만 출력하고 멈추세요. 프로그램을 종료하거나 맨 위 호출까지 true를 반환하면 됩니다.</translation>
    </message>
    <message>
        <source>Print only once, when the board is full. Anything else belongs on standard error.</source>
        <translation>보드가 다 찼을 때 한 번만 출력하세요. 그 밖의 내용은 표준 에러로 보내야 합니다.</translation>
    </message>
    <message>
        <source>Take the cells in reading order and the digits from 1 up, and stop at the first solution.</source>
        <translation>칸은 읽는 순서대로, 숫자는 1부터 차례로 시도하고 첫 해답에서 멈추세요.</translation>
    </message>
    <message>
        <source>It probably does not skip cells that are filled already, or has row and column the wrong way round.</source>
        <translation>이미 채워진 칸을 건너뛰지 않거나 행과 열을 뒤바꿔 쓴 것 같습니다.</translation>
    </message>
    <message>
        <source>This grid takes no time, so a loop or the recursion never ends. See that each round moves on to another digit or cell.</source>
        <translation>이 퍼즐은 금방 풀리므로 반복문이나 재귀가 끝나지 않는 것입니다. 매번 다음 숫자나 칸으로 넘어가는지 확인하세요.</translation>
    </message>
    <message>
        <source>It fills a blank anywhere but in the last row or column, so a loop probably stops one short.</source>
        <translation>마지막 행이나 열에 있는 빈칸만 채우지 못하므로, 반복문이 한 번 덜 도는 것 같습니다.</translation>
    </message>
    <message>
        <source>It fills other blanks, but not one that needs %1. Check that it tries all of 1 to 9.</source>
        <translation>다른 빈칸은 채우지만 답이 %1인 빈칸은 채우지 못합니다. 1부터 9까지 모두 시도하는지 확인하세요.</translation>
    </message>
    <message>
        <source>It can fill the first cell, but in other boxes it turns down the only digit that fits.</source>
        <translation>첫 칸은 채우지만, 다른 박스에서는 유일하게 맞는 숫자를 거부합니다.</translation>
    </message>
    <message>
        <source>There was nothing to fill in, so look at how it reads and prints: %1 gives nine lines of nine digits with spaces between. Also test whether the board is full before looking for the next blank.</source>
        <translation>채울 칸이 없었으므로 입출력을 살펴보세요. %1의 입력은 공백으로 구분한 숫자 아홉 개씩 아홉 줄입니다. 또 다음 빈칸을 찾기 전에 보드가 다 찼는지 검사하세요.</translation>
    </message>
    <message>
        <source>There was nothing to fill in, so look at how it reads and prints: %1 gives nine lines of nine digits with no spaces. Also test whether the board is full before looking for the next blank.</source>
        <translation>채울 칸이 없었으므로 입출력을 살펴보세요. %1의 입력은 공백 없는 숫자 아홉 개씩 아홉 줄입니다. 또 다음 빈칸을 찾기 전에 보드가 다 찼는지 검사하세요.</translation>
    </message>
    <message>
        <source>There is only one blank. Either it does not stop at the answer, and erases the digit on its way back: return true all the way up. Or it stops one blank early, and never fills the last one.</source>
        <translation>빈칸은 하나뿐입니다. 답을 찾고도 멈추지 않아 돌아오는 길에 숫자를 지우는 것일 수 있습니다. 그렇다면 맨 위 호출까지 true를 반환하세요. 아니면 빈칸 하나를 남기고 멈춰서 마지막 빈칸을 채우지 않는 것입니다.</translation>
    </message>
    <message>
        <source>There is only one blank. It may turn down the digit that fits, through a wrong box index or table. Or it does not stop and print when the last blank is filled.</source>
        <translation>빈칸은 하나뿐입니다. 박스 인덱스나 배열이 잘못되어 맞는 숫자를 거부하는 것일 수 있습니다. 아니면 마지막 빈칸을 채운 뒤 멈추고 출력하는 처리가 없는 것입니다.</translation>
    </message>
    <message>
        <source>It can fill the first cell, but not these blanks, which need no backtracking. Check that it goes on to every blank, and tries all of 1 to 9.</source>
        <translation>첫 칸은 채우지만, 백트래킹이 필요 없는 이 빈칸들은 채우지 못합니다. 모든 빈칸으로 넘어가는지, 1부터 9까지 모두 시도하는지 확인하세요.</translation>
    </message>
    <message>
        <source>The only blank is the last cell, so it probably stops one cell early. The board is full after cell 80, not at it: check the bounds of the loop or recursion.</source>
        <translation>빈칸이 마지막 칸뿐이므로 한 칸 일찍 멈추는 것 같습니다. 보드는 80번 칸에 왔을 때가 아니라 그 칸을 지난 뒤에 다 찹니다. 반복문이나 재귀의 범위를 확인하세요.</translation>
    </message>
    <message>
        <source>Two digits fit in each blank here. It probably fills only cells that have a single candidate. When there is none, it must try a digit and search on.</source>
        <translation>여기서는 빈칸마다 숫자 두 개가 들어갈 수 있습니다. 후보수가 하나인 칸만 채우는 것 같습니다. 그런 칸이 없으면 숫자 하나를 넣어 보고 탐색을 이어 가야 합니다.</translation>
    </message>
    <message>
        <source>It solves small grids, so it may just be slow. Check each digit as it is placed, not the whole board at the end, and stop at the first solution.</source>
        <translation>빈칸이 적은 퍼즐은 풀기 때문에 단지 느린 것일 수 있습니다. 마지막에 보드 전체를 검사하지 말고 숫자를 놓을 때마다 검사하고, 첫 해답에서 멈추세요.</translation>
    </message>
    <message>
        <source>This is one of the hard puzzles, made to defeat reading order, and the program passed all the others: it is probably correct, but slow here. Take the cell with the fewest candidates first.</source>
        <translation>읽는 순서대로 풀면 오래 걸리도록 만든 어려운 퍼즐이고, 나머지는 모두 통과했습니다. 프로그램은 맞지만 여기서는 느린 것 같습니다. 후보수가 가장 적은 칸부터 고르세요.</translation>
    </message>
    <message>
        <source>Print the nine rows and nothing else. Prompts and notes belong on standard error.</source>
        <translation>아홉 행만 출력하세요. 안내 문구나 디버그 메시지는 표준 에러로 보내야 합니다.</translation>
    </message>
    <message>
        <source>The digits are there, but the spacing or layout is wrong. %1 wants each row on a line, like 1 2 3 4 5 6 7 8 9, and nothing else.</source>
        <translation>숫자는 다 있지만 공백이나 줄 배치가 틀렸습니다. %1에서는 한 줄에 한 행씩 1 2 3 4 5 6 7 8 9처럼 출력하고, 다른 것은 출력하지 않아야 합니다.</translation>
    </message>
    <message>
        <source>The digits are there, but the spacing or layout is wrong. %1 wants each row on a line, like 123456789, and nothing else.</source>
        <translation>숫자는 다 있지만 공백이나 줄 배치가 틀렸습니다. %1에서는 한 줄에 한 행씩 123456789처럼 출력하고, 다른 것은 출력하지 않아야 합니다.</translation>
    </message>
    <message>
        <source>It places digits that clash, so its check lets too much through. See that it knows of the clues, and of the digits that it has placed.</source>
        <translation>충돌하는 숫자를 놓으므로 검사가 너무 느슨합니다. 단서와 앞서 놓은 숫자가 모두 검사에 반영되는지 확인하세요.</translation>
    </message>
    <message>
        <source>Its check of the row is probably missing, or looks at the wrong cells.</source>
        <translation>행 검사가 없거나 엉뚱한 칸을 검사하는 것 같습니다.</translation>
    </message>
    <message>
        <source>Its check of the column is probably missing, or looks at the wrong cells.</source>
        <translation>열 검사가 없거나 엉뚱한 칸을 검사하는 것 같습니다.</translation>
    </message>
    <message>
        <source>A digit that fits here leads to a dead end. It resets the cell, but probably not its tables of used digits: undo every change that placing the digit made, and then try the next one.</source>
        <translation>여기에 들어갈 수 있는 숫자 하나가 막다른 길로 이어집니다. 칸은 되돌리지만 사용한 숫자를 기록하는 배열은 되돌리지 않는 것 같습니다. 숫자를 놓으며 바꾼 것을 모두 되돌린 뒤 다음 숫자를 시도하세요.</translation>
    </message>
    <message>
        <source>A digit that fits here leads to a dead end, and it does not backtrack properly. After a call fails, undo the digit: set the cell back to 0, and reset any tables of used digits. Then try the next digit, and return failure after the last.</source>
        <translation>여기에 들어갈 수 있는 숫자 하나가 막다른 길로 이어지는데, 백트래킹이 제대로 되지 않습니다. 호출이 실패하면 숫자를 되돌리세요. 칸을 다시 0으로 만들고, 사용한 숫자를 기록하는 배열도 되돌려야 합니다. 그 뒤에 다음 숫자를 시도하고, 마지막 숫자까지 실패하면 실패를 반환하세요.</translation>
    </message>
    <message>
        <source>The box index is the likeliest fault: a box starts at row / 3 * 3 and col / 3 * 3, and its number is row / 3 * 3 + col / 3.</source>
        <translation>박스 인덱스가 틀렸을 가능성이 가장 큽니다. 박스의 시작 위치는 row / 3 * 3, col / 3 * 3이고, 박스 번호는 row / 3 * 3 + col / 3입니다.</translation>
    </message>
    <message>
        <source>It solves this grid alone, but not after another one in the same process, which is how this judge sends them. A table, counter or flag is left over from the case before: reset all of them for each case.</source>
        <translation>이 퍼즐만 주면 풀지만, 이 저지처럼 한 프로세스에서 다른 퍼즐 다음에 주면 풀지 못합니다. 앞 테스트 케이스의 배열, 카운터나 플래그가 남아 있습니다. 케이스마다 모두 초기화하세요.</translation>
    </message>
    <message>
        <source>A grid for testing is probably still in the source. Take it out, and solve the one that is read.</source>
        <translation>테스트용 퍼즐이 소스에 남아 있는 것 같습니다. 그것을 지우고 입력받은 퍼즐을 푸세요.</translation>
    </message>
    <message>
        <source>A solver needs very little, so a recursion probably never ends, or a list grows for ever. See that each call moves on to another cell.</source>
        <translation>풀이에는 메모리가 거의 필요 없으므로, 재귀가 끝나지 않거나 리스트가 계속 커지는 것 같습니다. 호출할 때마다 다른 칸으로 넘어가는지 확인하세요.</translation>
    </message>
    <message>
        <source>There was nothing to fill in, so look at how it takes the grid and gives it back. Also test whether the board is full before looking for the next blank.</source>
        <translation>채울 칸이 없었으므로 퍼즐을 받고 돌려주는 부분을 살펴보세요. 다음 빈칸을 찾기 전에 보드가 다 찼는지도 확인하세요.</translation>
    </message>
    <message>
        <source>LeetCode wants &apos;1&apos; to &apos;9&apos;, not the numbers 1 to 9, and &apos;.&apos; for a blank.</source>
        <translation>LeetCode에서는 정수 1~9가 아니라 문자 &apos;1&apos;~&apos;9&apos;를 쓰고, 빈칸은 &apos;.&apos;입니다.</translation>
    </message>
    <message>
        <source>Print the answer and nothing else. Prompts and notes belong on standard error.</source>
        <translation>답만 출력하세요. 안내 문구와 메모는 표준 에러로 보내세요.</translation>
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
        <translation>if 빈칸이 없음: return 성공</translation>
    </message>
    <message>
        <source>if digit clashes: continue</source>
        <translation>if 숫자가 충돌함: continue</translation>
    </message>
    <message>
        <source>place digit in cell</source>
        <translation>칸에 숫자 놓기</translation>
    </message>
    <message>
        <source>if solve(): return solved</source>
        <translation>if solve(): return 성공</translation>
    </message>
    <message>
        <source>erase cell</source>
        <translation>칸 지우기</translation>
    </message>
    <message>
        <source>return failed</source>
        <translation>return 실패</translation>
    </message>
    <message>
        <source>cell = %1</source>
        <translation>칸 = %1</translation>
    </message>
    <message>
        <source>digit = %1</source>
        <translation>숫자 = %1</translation>
    </message>
    <message>
        <source>for digit in 1..9:</source>
        <translation>for 숫자 in 1..9:</translation>
    </message>
    <message>
        <source>erase cell, and put the candidates back</source>
        <translation>칸을 지우고 후보수 되살리기</translation>
    </message>
    <message>
        <source>ac3(queue):</source>
        <translation>ac3(큐):</translation>
    </message>
    <message>
        <source>while queue has an arc from cell to peer:</source>
        <translation>while 큐에 칸에서 이웃으로 가는 아크가 있음:</translation>
    </message>
    <message>
        <source>if peer has one digit, and cell has it too:</source>
        <translation>if 이웃의 숫자가 하나뿐이고 칸에도 그 숫자가 있음:</translation>
    </message>
    <message>
        <source>remove it from cell</source>
        <translation>칸에서 그 숫자 빼기</translation>
    </message>
    <message>
        <source>if cell has none left: return failed</source>
        <translation>if 칸에 남은 숫자가 없음: return 실패</translation>
    </message>
    <message>
        <source>queue the arcs from its other peers to cell</source>
        <translation>다른 이웃에서 칸으로 가는 아크를 큐에 넣기</translation>
    </message>
    <message>
        <source>if ac3(every arc): solve()</source>
        <translation>if ac3(모든 아크): solve()</translation>
    </message>
    <message>
        <source>cell = %1, peer = %2</source>
        <translation>칸 = %1, 이웃 = %2</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Part of the hint.</source>
        <translation>힌트의 일부입니다.</translation>
    </message>
    <message>
        <source>Cannot be %1.</source>
        <translation>%1일 수 없습니다.</translation>
    </message>
    <message>
        <source>Part of the hint, in its second group.</source>
        <translation>힌트의 일부이며 둘째 그룹에 속합니다.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>The small digits are what each cell can still be. Circled ones carry the argument, and struck ones are ruled out.</source>
        <translation>작은 숫자는 각 칸에 남은 후보수입니다. 동그라미 친 숫자는 추론의 근거이고, 줄을 그은 숫자는 제외됩니다.</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <translation>결과: %1.</translation>
    </message>
    <message>
        <source>Point at a line to see it on the board. A hollow circle is taken as false, a full one as true, and struck digits are ruled out.</source>
        <translation>줄을 가리키면 보드에서 볼 수 있습니다. 빈 원은 거짓, 찬 원은 참으로 가정한 것이고, 줄 그은 숫자는 배제된 것입니다.</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>A new call begins, with variables of its own.</source>
        <translation>새 호출이 자신만의 변수를 가지고 시작됩니다.</translation>
    </message>
    <message>
        <source>This call takes the cell %1.</source>
        <translation>이번 호출은 %1 칸을 맡습니다.</translation>
    </message>
    <message>
        <source>The loop comes to %1, for %2.</source>
        <translation>반복문이 %2 칸에 시도할 숫자는 %1입니다.</translation>
    </message>
    <message>
        <source>The loop runs out: no digit fits at %1.</source>
        <translation>반복문이 끝납니다. %1 칸에 맞는 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>The loop runs out: %1 has no digit left to try.</source>
        <translation>반복문이 끝납니다. %1 칸에 더 시도할 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not clash at %2.</source>
        <translation>%2 칸은 %1일 때 충돌하지 않습니다.</translation>
    </message>
    <message>
        <source>With %1 at %2, its peer %3 has no candidate left, so no call is made.</source>
        <translation>%2 칸이 %1일 때 이웃 칸 %3에 후보수가 남지 않으므로 호출하지 않습니다.</translation>
    </message>
    <message>
        <source>With %1 at %2, the function calls itself, and waits here for the answer.</source>
        <translation>%2 칸이 %1인 상태로 함수가 자신을 재귀 호출하고, 여기서 결과를 기다립니다.</translation>
    </message>
    <message>
        <source>The call for %1 returns failure.</source>
        <translation>%1 칸의 호출이 실패를 반환합니다.</translation>
    </message>
    <message>
        <source>The call for %2 carries on where it waited: its %1 has failed.</source>
        <translation>%2 칸의 호출이 기다리던 곳에서 이어집니다. 숫자 %1의 시도는 실패했습니다.</translation>
    </message>
    <message>
        <source>The call for %2 hears of the success, keeps its %1, and returns too.</source>
        <translation>%2 칸의 호출도 성공을 전달받아 %1 값을 그대로 두고 반환합니다.</translation>
    </message>
    <message>
        <source>%1, placed at step %2, costs %3 step: it is a dead end.</source>
        <translation>%2단계에서 놓은 %1에 %3단계가 듭니다. 막다른 길입니다.</translation>
    </message>
    <message>
        <source>%1, placed at step %2, costs %3 step: everything tried after it fails.</source>
        <translation>%2단계에서 놓은 %1에 %3단계가 듭니다. 그 뒤의 시도가 모두 실패합니다.</translation>
    </message>
    <message>
        <source>%1, placed at step %2, stays: the solution follows in %3 step.</source>
        <translation>%2단계에서 놓은 %1 배치는 끝까지 남습니다. %3단계 뒤에 해답이 나옵니다.</translation>
    </message>
    <message>
        <source>%1, placed at step %2, costs at least %3 step: its end is not known yet.</source>
        <translation>%2단계에서 놓은 %1에 최소 %3단계가 듭니다. 결과는 아직 모릅니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, costs %3 steps: it is a dead end.</source>
        <translation>
            <numerusform>%2단계에서 놓은 %1에 %3단계가 듭니다. 막다른 길입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, costs %3 steps: everything tried after it fails.</source>
        <translation>
            <numerusform>%2단계에서 놓은 %1에 %3단계가 듭니다. 그 뒤의 시도가 모두 실패합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, stays: the solution follows in %3 steps.</source>
        <translation>
            <numerusform>%2단계에서 놓은 %1 배치는 끝까지 남습니다. %3단계 뒤에 해답이 나옵니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, placed at step %2, costs at least %3 steps: its end is not known yet.</source>
        <translation>
            <numerusform>%2단계에서 놓은 %1에 최소 %3단계가 듭니다. 결과는 아직 모릅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 does not fit at %2: %3 already has its %1 at %4.</source>
        <translation>%2 칸은 %1일 수 없습니다. %3의 %4 칸이 이미 %1입니다.</translation>
    </message>
    <message>
        <source>Solved: every cell is filled, and nothing clashes.</source>
        <translation>풀었습니다. 모든 칸이 채워졌고 충돌이 없습니다.</translation>
    </message>
    <message>
        <source>The program has ended without a solution on its board.</source>
        <translation>보드에 해답이 없는 채로 프로그램이 끝났습니다.</translation>
    </message>
    <message>
        <source>There is no solution: every possibility has been tried, and each one failed.</source>
        <translation>해답이 없습니다. 모든 경우를 시도했지만 전부 실패했습니다.</translation>
    </message>
    <message>
        <source>The recording ends here, before the program had finished.</source>
        <translation>프로그램이 끝나기 전에 기록이 여기서 끝납니다.</translation>
    </message>
    <message>
        <source>%1 is placed at %2, but %3 already has its %1 at %4.</source>
        <translation>%2 칸에 %1 값을 놓지만, %3의 %4 칸이 이미 %1입니다.</translation>
    </message>
    <message>
        <source>%1 fits at %2, so it is placed there.</source>
        <translation>%2 칸에 %1 값이 들어갈 수 있으므로 놓습니다.</translation>
    </message>
    <message>
        <source>%1 is placed at %2, its only place in %3.</source>
        <translation>%2 칸에 %1 값을 놓습니다. %3에서 유일한 자리입니다.</translation>
    </message>
    <message>
        <source>%1 is placed at %2, where no other digit fits.</source>
        <translation>%2 칸에 %1 값을 놓습니다. 다른 숫자는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is placed at %2 as a guess: the candidates are %3.</source>
        <translation>%2 칸에 추측으로 %1 값을 놓습니다. 후보수는 %3입니다.</translation>
    </message>
    <message>
        <source>%1 is taken back from %2.</source>
        <translation>%2 칸의 %1 값을 되돌립니다.</translation>
    </message>
    <message>
        <source>%3 has no digit left to try, so %1 is taken back from %2.</source>
        <translation>%3 칸에 더 시도할 숫자가 없으므로 %2 칸의 %1 값을 되돌립니다.</translation>
    </message>
    <message>
        <source>%1 does not fit: this row already has one.</source>
        <translation>%1: 이 행에 이미 있어서 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not fit: this column already has one.</source>
        <translation>%1: 이 열에 이미 있어서 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not fit: this box already has one.</source>
        <translation>%1: 이 박스에 이미 있어서 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>Dead end: nothing fits in the ringed cell, so the %1 is taken back.</source>
        <translation>막다른 길: 동그라미 친 칸에 맞는 숫자가 없어 숫자 %1을(를) 되돌립니다.</translation>
    </message>
    <message>
        <source>Everything after this %1 failed, so it is taken back too.</source>
        <translation>이 숫자 %1 다음의 시도가 모두 실패해서 이것도 되돌립니다.</translation>
    </message>
    <message>
        <source>%1 fits here, so it goes in for now.</source>
        <translation>%1: 여기에 맞으므로 일단 넣습니다.</translation>
    </message>
    <message>
        <source>%1 has no other place in %2.</source>
        <translation>%2에는 숫자 %1의 다른 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Only %1 fits here.</source>
        <translation>여기에는 %1만 맞습니다.</translation>
    </message>
    <message>
        <source>This cell could be %2. It guesses %1.</source>
        <translation>이 칸의 후보는 %2입니다. 추측한 숫자는 %1입니다.</translation>
    </message>
    <message>
        <source>This call looks for a place for %1.</source>
        <translation>이 호출은 %1 자리를 찾습니다.</translation>
    </message>
    <message>
        <source>The loop runs out: there is no place left for %1.</source>
        <translation>반복이 끝납니다. %1 자리가 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>AC-3 has failed: %1 has no candidate left, so no call is made.</source>
        <translation>AC-3가 실패했습니다. %1 칸에 후보수가 없으므로 호출하지 않습니다.</translation>
    </message>
    <message>
        <source>Dead end: %2 has no place left for its %3, so the %1 is taken back.</source>
        <translation>막다른 길입니다. %2에 %3 자리가 없으므로 %1 값을 되돌립니다.</translation>
    </message>
    <message>
        <source>%1 has several places in %2. It guesses this one.</source>
        <translation>%2에서 %1 자리는 여러 곳입니다. 이곳으로 추측합니다.</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>Each digit of %1 leaves %2 another, so this arc changes nothing.</source>
        <translation>%1 칸의 어느 숫자를 골라도 %2 칸에 다른 숫자가 남으므로 이 아크는 아무것도 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>%2 can only be %3, so %1 loses its %3, and has nothing left.</source>
        <translation>%2 칸은 %3뿐이므로 %1 칸에서 %3 값이 빠지고 아무것도 남지 않습니다.</translation>
    </message>
    <message>
        <source>%2 can only be %3, so %1 loses its %3, and the arcs to it join the queue.</source>
        <translation>%2 칸은 %3뿐이므로 %1 칸에서 %3 값이 빠지고, 그 칸으로 가는 아크가 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>%1 is placed at %2 as a guess: it has other places in %3.</source>
        <translation>%2 칸에 추측으로 %1 값을 놓습니다. %3에 다른 자리도 있습니다.</translation>
    </message>
    <message>
        <source>No place is left to try for %3, so %1 is taken back from %2.</source>
        <translation>%3 자리를 모두 시도했으므로 %2 칸의 %1 값을 되돌립니다.</translation>
    </message>
    <message>
        <source>The search has not begun.</source>
        <translation>탐색은 아직 시작되지 않았습니다.</translation>
    </message>
    <message>
        <source>Dead end: %1 at %2 left no place for %3, so it is taken back.</source>
        <translation>막다른 길입니다. %2 칸의 %1 때문에 %3 자리가 없어졌으므로 그 값을 되돌립니다.</translation>
    </message>
    <message>
        <source>Dead end: %1 at %2 left no digit for %3, so it is taken back.</source>
        <translation>막다른 길입니다. %2 칸의 %1 때문에 %3 칸에 맞는 숫자가 없어졌으므로 그 값을 되돌립니다.</translation>
    </message>
</context>
<context>
    <name>Omissions</name>
    <message>
        <source>1 solution was passed over</source>
        <translation>해답 1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>%1 solutions were passed over</source>
        <translation>해답 %1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>1 commented-out, empty or repeated grid was passed over</source>
        <translation>주석 처리되었거나 비었거나 중복된 격자 1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>%1 commented-out, empty or repeated grids were passed over</source>
        <translation>주석 처리되었거나 비었거나 중복된 격자 %1개를 건너뛰었습니다</translation>
    </message>
    <message>
        <source>1 game has more than six colours, so some of them now look the same</source>
        <translation>게임 1개에 색이 여섯 가지보다 많아 일부 색이 같게 보입니다</translation>
    </message>
    <message>
        <source>%1 games have more than six colours, so some of them now look the same</source>
        <translation>게임 %1개에 색이 여섯 가지보다 많아 일부 색이 같게 보입니다</translation>
    </message>
    <message>
        <source>words that are not valid text, first on line %1, were left out; to keep them, save the file as UTF-8</source>
        <translation>올바른 텍스트가 아닌 글자(%1번째 줄부터)는 뺐습니다. 살리려면 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>; </source>
        <translation>. </translation>
    </message>
    <message>
        <source>pencil marks in 1 cell were left out</source>
        <translation>1개 칸의 연필 메모는 제외했습니다</translation>
    </message>
    <message>
        <source>pencil marks in %1 cells were left out</source>
        <translation>%1개 칸의 연필 메모는 제외했습니다</translation>
    </message>
    <message>
        <source>no grid was found on 1 page</source>
        <translation>1개 페이지에서는 퍼즐을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>no grid was found on %1 pages</source>
        <translation>%1개 페이지에서는 퍼즐을 찾지 못했습니다</translation>
    </message>
</context>
<context>
    <name>PassedOver</name>
    <message>
        <source>%1 belongs at %2, but line %3 turned it down: “%4” was true.</source>
        <translation>%2의 답은 %1이지만 %3번 줄에서 거부했습니다. 조건 “%4”의 값이 참이었습니다.</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but line %3 turned it down: “%4” was false.</source>
        <translation>%2의 답은 %1이지만 %3번 줄에서 거부했습니다. 조건 “%4”의 값이 거짓이었습니다.</translation>
    </message>
    <message>
        <source>Line %1 last changed what it read, and that stayed when the digit was taken back.</source>
        <translation>그 조건이 읽은 값은 %1번 줄에서 마지막으로 바꿨고, 숫자를 되돌릴 때 그대로 남았습니다.</translation>
    </message>
    <message>
        <source>Line %1 last changed what it read.</source>
        <translation>그 조건이 읽은 값은 %1번 줄에서 마지막으로 바꿨습니다.</translation>
    </message>
    <message>
        <source>The board still holds a digit that line %1 placed in a call that failed.</source>
        <translation>실패한 호출이 %1번 줄에서 놓은 숫자가 보드에 남아 있습니다.</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but the loop at line %3 was left before it came to that digit.</source>
        <translation>%2의 답은 %1이지만, 그 숫자에 이르기 전에 %3번 줄의 반복문을 빠져나갔습니다.</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but the loop at line %3 ended without trying it.</source>
        <translation>%2의 답은 %1이지만, %3번 줄의 반복문이 그 숫자를 시도하지 않고 끝났습니다.</translation>
    </message>
    <message>
        <source>The digit just placed is right, but it is taken back after the test at line %1.</source>
        <translation>방금 놓은 숫자는 맞지만, %1번 줄의 검사 뒤에 되돌립니다.</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but no digit is tried there: the loop at line %3 ends one round early.</source>
        <translation>%2의 답은 %1이지만 그 칸에는 아무 숫자도 시도하지 않습니다. %3번 줄의 반복문이 한 번 일찍 끝납니다.</translation>
    </message>
    <message>
        <source>%1 belongs at %2, but no digit is tried there.</source>
        <translation>%2의 답은 %1이지만 그 칸에는 아무 숫자도 시도하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>PastedReader</name>
    <message>
        <source>its kept file is damaged</source>
        <translation>보관된 파일이 손상되었습니다</translation>
    </message>
</context>
<context>
    <name>PatternWords</name>
    <message>
        <source>%1 sees all of %2.</source>
        <translation>%1 칸은 %2 칸을 모두 봅니다.</translation>
    </message>
    <message>
        <source>%1 each see all of %2.</source>
        <translation>%1 칸은 각각 %2 칸을 모두 봅니다.</translation>
    </message>
    <message>
        <source>%1 sees both %2 and %3.</source>
        <translation>%1 칸은 %2 칸과 %3 칸을 모두 봅니다.</translation>
    </message>
    <message>
        <source>%1 each see both %2 and %3.</source>
        <translation>%1 칸은 각각 %2 칸과 %3 칸을 모두 봅니다.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only stand in %3, or else in a fin: %4.</source>
        <translation>%1에서 숫자 %2의 자리는 %3 안이거나, 아니면 지느러미인 %4 칸입니다.</translation>
    </message>
    <message>
        <source>If no fin is %1, then %2 use up the %1s of %3.</source>
        <translation>지느러미 가운데 %1인 칸이 없다면, %3에서 %1의 자리는 모두 %2 안에 있습니다.</translation>
    </message>
    <message>
        <source>If a fin is %1, it keeps %1 out of %2 as well.</source>
        <translation>지느러미가 %1인 경우에도 %2 칸은 %1일 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1에는 %2만 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 can only hold %2: one digit more than they have cells.</source>
        <translation>%1에는 %2만 들어갈 수 있습니다. 칸 수보다 숫자가 하나 많습니다.</translation>
    </message>
    <message>
        <source>The two sets cannot both have %1, since those places see each other. So each loses one of these digits, and needs all its others.</source>
        <translation>%1의 자리가 서로를 보므로 두 묶음이 함께 가질 수는 없습니다. 따라서 각 묶음은 이 숫자 가운데 하나를 잃고 나머지를 모두 써야 합니다.</translation>
    </message>
    <message>
        <source>Each of the digits then stands in one of these cells, and whatever clashes with all of its places there is impossible.</source>
        <translation>그러면 각 숫자는 이 칸들 가운데 하나에 들어가므로, 그 모든 자리와 충돌하는 것은 불가능합니다.</translation>
    </message>
    <message>
        <source>The two sets cannot both have %1, since those places see each other. The set without it needs all its other digits.</source>
        <translation>%1의 자리가 서로를 보므로 두 묶음이 함께 가질 수는 없습니다. 그것이 없는 묶음은 나머지 숫자를 모두 써야 합니다.</translation>
    </message>
    <message>
        <source>Either way, %1 is %2.</source>
        <translation>어느 쪽이든 %1 칸은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 can each only be %2, and each sees the next. So the two digits take turns.</source>
        <translation>%1에는 각각 %2만 들어갈 수 있고, 각 칸이 다음 칸을 봅니다. 따라서 두 숫자가 번갈아 들어갑니다.</translation>
    </message>
    <message>
        <source>That gives one digit to %1 and the other to %2.</source>
        <translation>그러면 %1 칸과 %2 칸에는 서로 다른 숫자가 들어갑니다.</translation>
    </message>
    <message>
        <source>Follow the rows, columns and boxes in which %1 has only two places. They make two groups: %2, and then %3.</source>
        <translation>%1의 자리가 둘뿐인 행, 열, 박스를 따라가 보세요. 두 그룹이 생깁니다. 하나는 %2, 다른 하나는 %3입니다.</translation>
    </message>
    <message>
        <source>Every cell of one group is %1, and no cell of the other.</source>
        <translation>한 그룹은 모든 칸이 %1이고, 다른 그룹은 어느 칸도 아닙니다.</translation>
    </message>
    <message>
        <source>But %1 and %2 of the first group see each other.</source>
        <translation>그런데 첫째 그룹의 %1 칸과 %2 칸이 서로를 봅니다.</translation>
    </message>
    <message>
        <source>In the row and the column of %1, the only other places for %2 are %3.</source>
        <translation>%1의 행과 열에서 %2의 다른 자리는 %3뿐입니다.</translation>
    </message>
    <message>
        <source>If %1 were %2, both of those would be %3, and %4 would be %2.</source>
        <translation>%1 칸이 %2인 경우 그 두 칸은 %3이고, %4 칸은 %2입니다.</translation>
    </message>
    <message>
        <source>The two digits could then swap places in these four cells, but the puzzle has only one solution.</source>
        <translation>그러면 이 네 칸에서 두 숫자를 맞바꿀 수 있는데, 퍼즐의 해답은 하나뿐입니다.</translation>
    </message>
</context>
<context>
    <name>PlayMessage</name>
    <message>
        <source>An entry is wrong</source>
        <translation>기입한 숫자가 틀렸습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n entries are wrong</source>
        <translation>
            <numerusform>기입한 숫자 %n개가 틀렸습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Put that right before going on. Look at your entries in %1.</source>
        <translation>계속하기 전에 먼저 바로잡으세요. %1에 기입한 숫자를 살펴보세요.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>위치 보기</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with what you entered in %1.</source>
        <translation>%1 칸에 기입한 숫자로는 퍼즐을 완성할 수 없습니다.</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Take them out</source>
        <translation>모두 지우기</translation>
    </message>
    <message>
        <source>A needed note is missing</source>
        <translation>필요한 메모가 빠졌습니다</translation>
    </message>
    <message>
        <source>Your entries are right, but a cell&apos;s notes leave out the digit that belongs there. Look at %1.</source>
        <translation>기입한 숫자는 맞지만, 한 칸의 메모에 그 칸에 들어갈 숫자가 빠져 있습니다. %1 안을 살펴보세요.</translation>
    </message>
    <message>
        <source>Your entries are right, but the notes in %1 leave out the digit that belongs there.</source>
        <translation>기입한 숫자는 맞지만, %1 칸의 메모에 그 칸에 들어갈 숫자가 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Restoring them puts back every digit that fits.</source>
        <translation>메모를 복원하면 들어갈 수 있는 숫자가 모두 다시 채워집니다.</translation>
    </message>
    <message>
        <source>Restore the notes</source>
        <translation>메모 복원</translation>
    </message>
    <message>
        <source>Step %1 of %2 towards the next digit.</source>
        <translation>다음 숫자를 찾기까지 %2단계 중 %1단계입니다.</translation>
    </message>
    <message>
        <source>No puzzle yet</source>
        <translation>아직 퍼즐이 없습니다</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>풀이 완료</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>직접 풀어 보세요</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해답 없음</translation>
    </message>
    <message>
        <source>No mistakes so far</source>
        <translation>지금까지 실수가 없습니다</translation>
    </message>
    <message>
        <source>The puzzle can be finished from here.</source>
        <translation>여기서 이어서 퍼즐을 완성할 수 있습니다.</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <translation>제외하기</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Enter the digit</source>
        <translation>숫자 넣기</translation>
    </message>
    <message>
        <source>%1 of %2 filled</source>
        <translation>%2칸 중 %1칸 채움</translation>
    </message>
    <message>
        <source>Choose a level for a new one, or type yours in under Clues.</source>
        <translation>난이도를 골라 새 퍼즐을 받거나, ‘단서’에서 직접 입력하세요.</translation>
    </message>
    <message>
        <source>The clues themselves cannot all be right. One may be mistyped.</source>
        <translation>단서가 모두 맞을 수는 없습니다. 하나가 잘못 입력되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>해답</translation>
    </message>
    <message>
        <source>Undo, or a move, brings your game back.</source>
        <translation>실행을 취소하거나 수를 두면 하던 게임으로 돌아갑니다.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>애니메이션(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The system gave no reason.</source>
        <translation>시스템이 이유를 알려 주지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>ProcessTree</name>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>%1 실행을 시작하지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>A scratch folder could not be made in %1.</source>
        <translation>%1에 임시 폴더를 만들지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>There is no file %1.</source>
        <translation>%1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not an executable, and its name does not end in .py, .js, .c, .cpp or .java.</source>
        <translation>%1 파일은 실행 파일이 아니고, 확장자도 .py, .js, .c, .cpp, .java가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 파일을 읽지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for source code.</source>
        <translation>%1 파일이 소스 코드 크기 제한인 1 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 in the editor that made it.</source>
        <translation>%1 파일은 UTF-8 텍스트가 아닙니다. 이 파일을 만든 편집기에서 UTF-8로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>ProgramReport</name>
    <message>
        <source>It solved all %1 grids.</source>
        <translation>퍼즐 %1개를 모두 풀었습니다.</translation>
    </message>
    <message>
        <source>The function can end without a return, but it must give a value.</source>
        <translation>이 함수는 값을 돌려줘야 하는데 return 없이 끝날 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>PuzzleList</name>
    <message>
        <source>Waiting until all of the collection is read and rated…</source>
        <translation>모음집을 모두 읽고 평가할 때까지 기다리는 중…</translation>
    </message>
</context>
<context>
    <name>PuzzleNames</name>
    <message>
        <source>Pasted puzzle %1</source>
        <translation>붙여넣은 퍼즐 %1</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1, %2번 퍼즐</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>위치:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>파일 이름(&amp;N):</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>파일 형식:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>상위 폴더</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>새 폴더 만들기</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>새 폴더</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>목록 보기</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>자세히 보기</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>최근 위치</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 파일이 이미 있습니다.
바꿀까요?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
파일을 찾을 수 없습니다.
이름이 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>수정한 날짜</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>종류</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No such file or directory</source>
        <translation>그런 파일이나 폴더가 없습니다</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>디스크에 남은 공간이 없습니다</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>권한이 없습니다</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>모두 선택</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Show Details...</source>
        <translation>자세히 보기...</translation>
    </message>
    <message>
        <source>Hide Details...</source>
        <translation>간단히 보기...</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>예(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>아니요(&amp;N)</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>인쇄</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>인쇄(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>옵션(&amp;O) &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>옵션(&amp;O) &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>파일로 인쇄(PDF)</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>이 컴퓨터의 파일</translation>
    </message>
    <message>
        <source>Write PDF file</source>
        <translation>PDF 파일 만들기</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>프린터</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>속성(&amp;R)</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>위치:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>종류:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>출력 파일(&amp;F):</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>모두 선택</translation>
    </message>
</context>
<context>
    <name>ReadError</name>
    <message>
        <source>row %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>%1쪽: %2</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>%1번 퍼즐: %2</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>파일이 아니라 폴더나 장치입니다</translation>
    </message>
    <message>
        <source>the input is empty</source>
        <translation>입력이 비어 있습니다</translation>
    </message>
    <message>
        <source>no puzzle found; a puzzle is nine rows of nine digits, or 81 on one line, with 0 or . for a blank</source>
        <translation>퍼즐을 찾지 못했습니다. 퍼즐은 숫자 아홉 개씩 아홉 행이거나 한 줄에 81개이며, 빈칸은 0 또는 . 기호로 적습니다</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file that it stands for</source>
        <translation>실제 파일이 아니라 그 파일을 가리키는 Git LFS 포인터입니다</translation>
    </message>
    <message>
        <source>the document is nested more than %1 levels deep</source>
        <translation>문서의 중첩 깊이가 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>this is a %1x%1 puzzle; only 9x9 is supported</source>
        <translation>%1x%1 퍼즐입니다. 9x9만 지원합니다</translation>
    </message>
    <message>
        <source>this is not a classic Sudoku, but of the kind &quot;%1&quot;, which is not supported</source>
        <translation>일반 스도쿠가 아니라 지원하지 않는 &quot;%1&quot; 유형입니다</translation>
    </message>
    <message>
        <source>a spreadsheet has turned the puzzle into the number %1, and its digits are lost; import that column as text</source>
        <translation>스프레드시트가 퍼즐을 %1 같은 수로 바꿔서 숫자가 사라졌습니다. 그 열을 텍스트로 가져오세요</translation>
    </message>
    <message>
        <source>the count here says %1 puzzles, but there are %2</source>
        <translation>퍼즐이 %1개라고 적혀 있지만 실제로는 %2개입니다</translation>
    </message>
    <message>
        <source>the progress saved here does not fit its puzzle, and was left out</source>
        <translation>여기에 저장된 진행 상황이 퍼즐과 맞지 않아 제외했습니다</translation>
    </message>
    <message>
        <source>this progress came after its puzzle had been answered, and was left out</source>
        <translation>퍼즐을 이미 처리한 뒤에 나온 진행 상황이어서 제외했습니다</translation>
    </message>
    <message>
        <source>position %1 is off the board</source>
        <translation>%1 위치는 보드 밖입니다</translation>
    </message>
    <message>
        <source>this is a random seed for Solo, not a puzzle; copy the game&apos;s id instead</source>
        <translation>퍼즐이 아니라 Solo의 난수 시드입니다. 대신 게임 ID를 복사하세요</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML이 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>this is XML, but neither OpenSudoku nor KSudoku</source>
        <translation>XML이지만 OpenSudoku 형식도 KSudoku 형식도 아닙니다</translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>줄 길이가 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>a record is larger than %1 MiB</source>
        <translation>레코드 크기가 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>읽는 데 필요한 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>with an empty row (line %1) the grid has %2 rows, and any of them could be the stray one; delete the one that is</source>
        <translation>빈 행(%1번째 줄)을 포함하면 격자가 %2개 행이고, 어느 행이 잘못 들어갔는지 알 수 없습니다. 잘못 들어간 행을 삭제하세요</translation>
    </message>
    <message>
        <source>spaces seem to stand for blanks here, and it is unclear which cells they are; type 0 or . for each blank</source>
        <translation>공백이 빈칸을 뜻하는 것 같지만 어느 칸인지 분명하지 않습니다. 빈칸마다 0 또는 . 기호를 입력하세요</translation>
    </message>
    <message>
        <source>this looks like a grid, but in a layout that cannot be read; give it as nine rows of nine digits</source>
        <translation>격자처럼 보이지만 읽을 수 없는 배치입니다. 숫자 아홉 개씩 아홉 행으로 적어 주세요</translation>
    </message>
    <message>
        <source>this looks like a packed code of GNOME Sudoku, which is not unpacked; export the puzzle from there instead</source>
        <translation>GNOME Sudoku의 압축 코드로 보이며, 이 코드는 풀지 않습니다. 대신 그 프로그램에서 퍼즐을 내보내세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks some of the digits, and may say which are clues; call it &quot;fixed&quot; if it does, or remove it</source>
        <translation>&quot;%1&quot; 항목이 일부 숫자를 표시하는데, 단서를 뜻하는 것일 수 있습니다. 그렇다면 이름을 &quot;fixed&quot;로 바꾸고, 아니면 삭제하세요</translation>
    </message>
    <message>
        <source>this game of %1 is stored in a way that is not known</source>
        <translation>이 %1 게임은 알 수 없는 방식으로 저장되어 있습니다</translation>
    </message>
    <message>
        <source>the puzzle has %1 cells; it needs 81</source>
        <translation>퍼즐이 %1칸입니다. 81칸이어야 합니다</translation>
    </message>
    <message>
        <source>it has %1 cells; a row needs 9</source>
        <translation>%1칸입니다. 한 행은 9칸이어야 합니다</translation>
    </message>
    <message>
        <source>this row belongs to no grid of nine rows</source>
        <translation>이 행은 아홉 행짜리 격자 어디에도 속하지 않습니다</translation>
    </message>
    <message>
        <source>the grid has %1 rows; it needs 9</source>
        <translation>격자의 행이 %1개입니다. 9개여야 합니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; at position %2 is neither a digit from 1 to 9 nor a blank</source>
        <translation>%2번째 위치의 &apos;%1&apos; 문자는 1부터 9까지의 숫자도 빈칸도 아닙니다</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1</source>
        <translation>JSON이 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>this file is in version %1 of the .ninefold format, and this program reads up to version %2; open it with a newer Ninefold</source>
        <translation>이 파일은 .ninefold 형식 버전 %1인데, 이 프로그램은 버전 %2까지만 읽습니다. 더 새로운 Ninefold로 여세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or holds the wrong kind of value</source>
        <translation>&quot;%1&quot; 항목이 없거나 값의 종류가 잘못되었습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a part of the .ninefold format</source>
        <translation>&quot;%1&quot; 항목은 .ninefold 형식에 없습니다</translation>
    </message>
    <message>
        <source>row %1 of &quot;%2&quot; is not nine valid cells</source>
        <translation>&quot;%2&quot;의 %1행이 올바른 아홉 칸이 아닙니다</translation>
    </message>
    <message>
        <source>no Sudoku was found in the picture; it needs the whole grid in view, with its digits</source>
        <translation>사진에서 스도쿠를 찾지 못했습니다. 격자 전체가 숫자와 함께 보여야 합니다</translation>
    </message>
    <message>
        <source>the picture or PDF is damaged, and cannot be decoded</source>
        <translation>사진 또는 PDF가 손상되어 해독할 수 없습니다</translation>
    </message>
    <message>
        <source>the picture has more than %1 megapixels</source>
        <translation>사진이 %1메가픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>the picture or PDF is larger than %1 MiB</source>
        <translation>사진 또는 PDF의 크기가 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>this is a HEIC or AVIF picture, which cannot be read; export it as JPEG or PNG</source>
        <translation>HEIC 또는 AVIF 사진은 읽을 수 없습니다. JPEG나 PNG로 내보내세요</translation>
    </message>
    <message>
        <source>the PDF needs a password; save a copy without one</source>
        <translation>PDF에 암호가 걸려 있습니다. 암호 없는 사본을 저장하세요</translation>
    </message>
    <message>
        <source>this build of Ninefold has no Qt PDF, and reads no PDF; take a screenshot of the page instead</source>
        <translation>이 Ninefold 빌드에는 Qt PDF가 없어 PDF를 읽지 못합니다. 대신 페이지의 스크린샷을 찍으세요</translation>
    </message>
    <message>
        <source>reading pictures and PDF needs Ninefold&apos;s picture plugin, which is built when OpenCV is installed</source>
        <translation>사진과 PDF를 읽으려면 Ninefold 사진 플러그인이 필요하며, 이 플러그인은 OpenCV가 설치되어 있을 때 빌드됩니다</translation>
    </message>
    <message>
        <source>%1 has a clue, so it cannot have an entry or notes</source>
        <translation>%1 칸에는 단서가 있으므로 숫자를 기입하거나 메모할 수 없습니다</translation>
    </message>
    <message>
        <source>this build of Ninefold lacks Qt&apos;s plugin for this kind of picture; export it as JPEG or PNG</source>
        <translation>이 Ninefold 빌드에는 이 형식의 사진을 읽는 Qt 플러그인이 없습니다. JPEG나 PNG로 내보내세요</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>읽기를 취소했습니다</translation>
    </message>
    <message>
        <source>the picture or PDF is damaged: its file is cut short; copy or download it again</source>
        <translation>사진이나 PDF가 손상되었습니다. 파일이 중간에 끊겼으니 다시 복사하거나 내려받으세요</translation>
    </message>
    <message>
        <source>the link holds only an id, or a code that is not known, and nothing is downloaded; copy the digits from the page instead</source>
        <translation>링크에 ID나 알 수 없는 코드만 들어 있고, 아무것도 내려받지 않습니다. 대신 그 페이지에서 숫자를 복사하세요</translation>
    </message>
    <message>
        <source>the link is damaged or cut short; copy all of it again</source>
        <translation>링크가 손상되었거나 잘렸습니다. 전체를 다시 복사하세요</translation>
    </message>
    <message>
        <source>the link holds far more than a puzzle, and was not unpacked</source>
        <translation>링크에 퍼즐보다 훨씬 많은 내용이 들어 있어 풀지 않았습니다</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>%1 위치: %2</translation>
    </message>
    <message>
        <source>this is binary data, not text; save a spreadsheet as .xlsx, .ods or CSV, and text as UTF-8</source>
        <translation>텍스트가 아닌 이진 데이터입니다. 스프레드시트는 .xlsx, .ods 또는 CSV로, 텍스트는 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>%1 cells were recognised in it, and a row needs 9; it may be damaged, or in a layout that is not known</source>
        <translation>칸 %1개를 인식했지만 한 행에는 9개가 필요합니다. 손상되었거나 알 수 없는 형식일 수 있습니다</translation>
    </message>
    <message>
        <source>%1 rows were recognised here, and a grid needs 9; some may be missing or stray, or in a layout that is not known</source>
        <translation>여기서 %1개 행을 인식했지만 9개가 필요합니다. 빠지거나 잘못 들어간 행이 있거나 알 수 없는 형식일 수 있습니다</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short, or is not an .xlsx or .ods file</source>
        <translation>통합 문서가 손상되었거나 잘렸거나, .xlsx 또는 .ods 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the workbook is larger than %1 MiB when unpacked; save the sheet as CSV</source>
        <translation>압축을 풀면 통합 문서가 %1 MiB보다 큽니다. 시트를 CSV로 저장하세요</translation>
    </message>
    <message>
        <source>no sheet of the workbook has a block of nine by nine cells with a puzzle</source>
        <translation>통합 문서의 어느 시트에도 퍼즐이 든 9×9 영역이 없습니다</translation>
    </message>
    <message>
        <source>this build of Ninefold has no minizip, and reads no workbooks; save the sheet as CSV</source>
        <translation>이 Ninefold 빌드에는 minizip이 없어 통합 문서를 읽을 수 없습니다. 시트를 CSV로 저장하세요</translation>
    </message>
    <message>
        <source>the web page is larger than %1 MiB</source>
        <translation>웹 페이지가 %1 MiB보다 큽니다</translation>
    </message>
    <message>
        <source>this build of Ninefold has no libxml2, and reads no web pages; copy the table in a browser instead</source>
        <translation>이 Ninefold 빌드에는 libxml2가 없어 웹 페이지를 읽을 수 없습니다. 대신 브라우저에서 표를 복사하세요</translation>
    </message>
    <message>
        <source>the table has or spans too many cells; save it as CSV</source>
        <translation>표의 칸이 너무 많거나 범위가 너무 넓습니다. CSV로 저장하세요</translation>
    </message>
    <message>
        <source>an edge of the grid is empty, so it is unclear where the grid starts; type 0 in its blank corners</source>
        <translation>격자의 가장자리가 비어 있어 어디서 시작하는지 알 수 없습니다. 빈 모서리 칸에 0을 입력하세요</translation>
    </message>
    <message>
        <source>other digits touch the grid, so it is unclear which nine by nine cells are meant; leave an empty row and column around it</source>
        <translation>다른 숫자가 격자에 붙어 있어 어느 9×9 영역인지 알 수 없습니다. 둘레에 빈 행과 열을 두세요</translation>
    </message>
</context>
<context>
    <name>Reasoning</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>Candidates that come back: %1.</source>
        <translation>되살아나는 후보수: %1개.</translation>
    </message>
    <message>
        <source>Candidates that AC-3 removes before the first call: %1.</source>
        <translation>첫 호출 전에 AC-3가 지우는 후보수: %1개.</translation>
    </message>
    <message>
        <source>Candidates removed: %1 from its peers, and %2 more by arcs.</source>
        <translation>지워진 후보수: 이웃에서 %1개, 아크로 %2개 더.</translation>
    </message>
    <message>
        <source>Candidates removed: %1.</source>
        <translation>지워진 후보수: %1개.</translation>
    </message>
    <message>
        <source>That leaves nothing for %1.</source>
        <translation>그 결과 %1에 남는 것이 없습니다.</translation>
    </message>
</context>
<context>
    <name>RecordedRun</name>
    <message>
        <source>The recording was cut after its first %1 steps.</source>
        <translation>처음 %1단계까지만 기록했습니다.</translation>
    </message>
    <message>
        <source>The program was stopped after %1 seconds without a step.</source>
        <translation>%1초 동안 아무 단계도 진행하지 않아 프로그램을 중지했습니다.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>프로그램을 중지했습니다.</translation>
    </message>
    <message>
        <source>The recording was cut at the time limit.</source>
        <translation>시간 제한에 걸려 기록을 중단했습니다.</translation>
    </message>
    <message>
        <source>The program was stopped after printing far more than a grid.</source>
        <translation>보드 하나보다 훨씬 많이 출력해서 프로그램을 중지했습니다.</translation>
    </message>
    <message>
        <source>No board was seen. At the top of the recursive function, print all 81 cells on one line of standard error.</source>
        <translation>보드를 찾지 못했습니다. 재귀 함수의 맨 앞에서 81칸 전체를 표준 에러에 한 줄로 출력하세요.</translation>
    </message>
    <message>
        <source>No board was seen. Add this line at the top of the recursive function, with your own name for the board; it must print exactly 81 cells: %1</source>
        <translation>보드를 찾지 못했습니다. 재귀 함수의 맨 앞에 다음 줄을 추가하고, 보드 변수 이름은 코드에 맞게 바꾸세요. 정확히 81칸을 출력해야 합니다: %1</translation>
    </message>
    <message>
        <source>None of the recorded steps breaks the rules of backtracking.</source>
        <translation>기록된 단계 중에는 백트래킹 규칙을 어긴 것이 없습니다.</translation>
    </message>
    <message>
        <source>No step breaks the rules of backtracking.</source>
        <translation>백트래킹 규칙을 어긴 단계가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is placed at %2, but %3 already has its %1 at %4.</source>
        <translation>%2 칸에 %1 값을 놓지만, %3의 %4 칸이 이미 %1입니다.</translation>
    </message>
    <message>
        <source>The %1 at %2 is a clue, and must not be changed.</source>
        <translation>%2 칸의 %1 값은 단서이므로 바꾸면 안 됩니다.</translation>
    </message>
    <message>
        <source>%1 is taken back from %2, but that board has a solution, with %3 at %4.</source>
        <translation>%2 칸의 %1 값을 되돌리지만, 그 보드에는 %4 칸이 %3인 해답이 있습니다.</translation>
    </message>
    <message>
        <source>The board was solved, but %1 is taken back from %2.</source>
        <translation>보드가 풀렸는데도 %2 칸의 %1 값을 되돌립니다.</translation>
    </message>
    <message>
        <source>%1 is taken back from %2, but the later digit at %3 is left behind.</source>
        <translation>%2 칸의 %1 값을 되돌리지만, 그 뒤에 %3 칸에 놓은 숫자는 남아 있습니다.</translation>
    </message>
    <message>
        <source>The program gives up here, without going on with %1 at %2, which leads to a solution.</source>
        <translation>%2 칸이 %1일 때 해답으로 이어지는데, 프로그램이 더 진행하지 않고 여기서 포기합니다.</translation>
    </message>
    <message>
        <source>The program gives up here, though its board was solved.</source>
        <translation>보드가 풀렸는데도 프로그램이 여기서 포기합니다.</translation>
    </message>
    <message>
        <source>Its answer is right, so this may do no harm: it may test the digit later, or never read that cell.</source>
        <translation>답은 맞으므로 문제가 없을 수도 있습니다. 그 숫자를 나중에 검사하거나 그 칸을 읽지 않는 것일 수 있습니다.</translation>
    </message>
    <message>
        <source>Either its check let this digit through, or it was placed before the check and never reset.</source>
        <translation>검사가 이 숫자를 통과시켰거나, 검사 전에 놓은 뒤 되돌리지 않은 것입니다.</translation>
    </message>
    <message>
        <source>Skip the cells that are filled, and reset only what the call itself placed.</source>
        <translation>채워진 칸은 건너뛰고, 그 호출이 직접 놓은 숫자만 되돌리세요.</translation>
    </message>
    <message>
        <source>Stop at the answer: return true all the way up, or print it and exit.</source>
        <translation>답을 찾으면 멈추세요. 맨 위 호출까지 true를 반환하거나, 출력하고 종료하면 됩니다.</translation>
    </message>
    <message>
        <source>Set a cell back to 0 when its digit fails, before the call gives up.</source>
        <translation>숫자가 실패하면 호출이 포기하기 전에 칸을 다시 0으로 만드세요.</translation>
    </message>
    <message>
        <source>Why was that digit passed over? Look for a cell or table that was not reset, a wrong box, a loop that ends early, or a guess never made.</source>
        <translation>그 숫자를 왜 건너뛰었을까요? 되돌리지 않은 칸이나 배열, 잘못된 박스, 일찍 끝나는 반복문, 시도하지 않은 추측이 있는지 찾아보세요.</translation>
    </message>
    <message>
        <source>The program left so abruptly that its last steps are missing.</source>
        <translation>프로그램이 갑자기 끝나 마지막 단계들이 빠졌습니다.</translation>
    </message>
    <message>
        <source>It gives another answer while it is recorded, so no steps are shown. It may use chance, the clock, or memory that it never set.</source>
        <translation>기록하는 동안에는 다른 답을 내므로 단계를 보여 주지 않습니다. 난수, 시계 또는 초기화하지 않은 메모리를 쓰는 것일 수 있습니다.</translation>
    </message>
    <message>
        <source>The board that was followed never holds the answer, so some steps are missing.</source>
        <translation>추적한 보드에 답이 한 번도 나타나지 않으므로 일부 단계가 빠져 있습니다.</translation>
    </message>
    <message>
        <source>It works on copies of its board. An undo without a line is a return to an earlier copy.</source>
        <translation>보드의 사본으로 작업합니다. 줄 번호가 없는 되돌리기는 이전 사본으로 돌아간 것입니다.</translation>
    </message>
    <message>
        <source>It cannot fill %1, but moves on to the next cell in place of going back.</source>
        <translation>%1 칸을 채우지 못했는데도 되돌아가지 않고 다음 칸으로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Return false right after the loop over the digits, so that the caller tries its next one.</source>
        <translation>호출한 쪽이 다음 숫자를 시도하도록, 숫자 반복문 바로 뒤에서 false를 반환하세요.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Some unsaved work could not be brought back: %1. Its file is kept as %2.</source>
        <translation>저장하지 않은 작업 일부를 복구하지 못했습니다: %1. 그 파일은 %2에 보관했습니다.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Baekjoon 2580</source>
        <translation>백준 2580</translation>
    </message>
    <message>
        <source>Baekjoon 2239</source>
        <translation>백준 2239</translation>
    </message>
    <message>
        <source>Nowcoder HJ44</source>
        <translation>Nowcoder HJ44</translation>
    </message>
    <message>
        <source>LeetCode 37</source>
        <translation>LeetCode 37</translation>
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
        <translation>인자로 받는 퍼즐</translation>
    </message>
    <message>
        <source>Grid in the source</source>
        <translation>소스에 적힌 퍼즐</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>LeetCode calls solveSudoku, and %1 is not source code that has one.</source>
        <translation>LeetCode는 solveSudoku를 호출하는데, %1 파일은 그 함수가 있는 소스 코드가 아닙니다.</translation>
    </message>
    <message>
        <source>No 9×9 puzzle is written out in %1.</source>
        <translation>%1 파일에 9×9 퍼즐이 적혀 있지 않습니다.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>프로그램을 중지했습니다.</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>First steps: backtracking in half a minute</source>
        <translation>첫걸음: 30초로 보는 백트래킹</translation>
    </message>
    <message>
        <source>Warm-up: short enough to watch to the end</source>
        <translation>몸풀기: 끝까지 볼 만큼 짧은 탐색</translation>
    </message>
    <message>
        <source>Easy: some cell always has one candidate</source>
        <translation>쉬움: 후보수가 하나인 칸이 항상 있음</translation>
    </message>
    <message>
        <source>Medium: needs hidden singles</source>
        <translation>보통: 히든 싱글 필요</translation>
    </message>
    <message>
        <source>Hard: every strategy has to guess</source>
        <translation>어려움: 어느 전략이든 추측 필요</translation>
    </message>
    <message>
        <source>Expert: takes a large wing, or many wrong guesses</source>
        <translation>전문가: 큰 윙 또는 수많은 시행착오 필요</translation>
    </message>
    <message>
        <source>Textbook trap: over a billion steps in reading order</source>
        <translation>교과서식의 함정: 읽는 순서로는 10억 단계 이상</translation>
    </message>
    <message>
        <source>Propagation: looking ahead saves guesses</source>
        <translation>제약 전파: 내다보면 추측이 줄어듭니다</translation>
    </message>
</context>
<context>
    <name>SearchSource</name>
    <message>
        <source>Next cell: %1. Digit order: %2. Look ahead: %3.</source>
        <translation>다음 칸: %1. 숫자 순서: %2. 내다보기: %3.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>No. %1</source>
        <translation>%1번</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>해답</translation>
    </message>
    <message>
        <source>One of several solutions</source>
        <translation>여러 해답 중 하나</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해답 없음</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>Stack, newest first: %1</source>
        <translation>스택(최근 순): %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
</context>
<context>
    <name>SlipFinder</name>
    <message>
        <source>Line %1 compares with ==, and so changes nothing.</source>
        <translation>%1번 줄은 ==로 비교할 뿐이어서 아무것도 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>Line %1 tests “%2”, but nothing sets it.</source>
        <translation>%1번 줄에서 “%2” 값을 검사하지만 이 값을 설정하는 곳이 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 does not pass on what its call returns.</source>
        <translation>%1번 줄은 호출이 돌려준 값을 전달하지 않습니다.</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”, but line %3 changes “%4” back.</source>
        <translation>%1번 줄에서 바꾸는 것은 “%2”인데 %3번 줄에서 되돌리는 것은 “%4”입니다.</translation>
    </message>
    <message>
        <source>Line %1 changes “%2”, and nothing changes it back after the call.</source>
        <translation>%1번 줄에서 “%2” 값을 바꾸지만 호출 뒤에 되돌리는 곳이 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 may have the row and the column the wrong way round.</source>
        <translation>%1번 줄에서 행과 열이 뒤바뀌었을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>SortFilter</name>
    <message>
        <source>clue|clues</source>
        <extracomment>The words that the filter accepts around a number of clues, without spaces, parted by |.</extracomment>
        <translation>단서|단서개|개단서|개의단서|단서수|개</translation>
    </message>
</context>
<context>
    <name>SpeedReport</name>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>not solved in %1 s</source>
        <translation>%1초 초과</translation>
    </message>
    <message>
        <source>It solves the hardest of these grids in time. Its own placements could not be counted.</source>
        <translation>이 중 가장 어려운 퍼즐도 제시간에 풉니다. 숫자를 놓은 횟수는 세지 못했습니다.</translation>
    </message>
    <message>
        <source>It is too slow for the hardest of these grids. Fill the cell with the fewest candidates first, and keep tables of the digits used in each row, column and box.</source>
        <translation>이 중 가장 어려운 퍼즐을 풀기에는 너무 느립니다. 후보가 가장 적은 칸부터 채우고, 행, 열, 박스마다 쓰인 숫자를 배열에 기록하세요.</translation>
    </message>
    <message>
        <source>It makes %1 placements where reading order takes %2, so it searches too much. Check each digit as it is placed, stop at the first solution, and fill the cell with the fewest candidates first.</source>
        <translation>읽는 순서로는 %2번이면 되는데 숫자를 %1번 놓으므로 탐색이 너무 많습니다. 숫자를 놓을 때마다 검사하고, 첫 해에서 멈추고, 후보가 가장 적은 칸부터 채우세요.</translation>
    </message>
    <message>
        <source>It makes only %1 placements where reading order takes %2, so it searches well.</source>
        <translation>읽는 순서로는 %2번이 필요한데 숫자를 %1번만 놓으므로 탐색이 효율적입니다.</translation>
    </message>
    <message>
        <source>It spends too long on each placement: %1 µs, against our %2 µs. List the blanks once, and keep tables of the digits used in each row, column and box in place of scanning the board.</source>
        <translation>숫자 하나를 놓는 데 너무 오래 걸립니다. 예제는 %2 µs인데 %1 µs입니다. 빈칸 목록을 한 번만 만들고, 보드를 훑는 대신 행, 열, 박스마다 쓰인 숫자를 배열에 기록하세요.</translation>
    </message>
    <message>
        <source>Each placement is quick enough: %1 µs, against our %2 µs.</source>
        <translation>숫자 하나를 놓는 속도는 충분합니다. 예제는 %2 µs이고 내 코드는 %1 µs입니다.</translation>
    </message>
    <message>
        <source>It searches as much as any solver in reading order. On the hardest grid that is %1 placements, where filling the cell with the fewest candidates first takes %2.</source>
        <translation>읽는 순서로 푸는 여느 풀이만큼 탐색합니다. 가장 어려운 문제에서는 %1번 놓게 되는데, 후보가 가장 적은 칸부터 채우면 %2번이면 됩니다.</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>배치 횟수</translation>
    </message>
    <message>
        <source>Your time</source>
        <translation>내 시간</translation>
    </message>
    <message>
        <source>Ninefold&apos;s time</source>
        <translation>Ninefold의 시간</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>cell = first empty cell</source>
        <translation>칸 = 첫 번째 빈칸</translation>
    </message>
    <message>
        <source>for digit in candidates(cell):</source>
        <translation>for 숫자 in 후보수(칸):</translation>
    </message>
    <message>
        <source>cell = the one with fewest candidates</source>
        <translation>칸 = 후보수가 가장 적은 칸</translation>
    </message>
    <message>
        <source>cell, digits = a naked single,
  or else a hidden single,
  or else the fewest candidates</source>
        <translation>칸, 숫자들 = 네이키드 싱글,
  없으면 히든 싱글,
  없으면 후보수가 가장 적은 칸</translation>
    </message>
    <message>
        <source>for digit in digits:</source>
        <translation>for 숫자 in 숫자들:</translation>
    </message>
    <message>
        <source>Try only what fits</source>
        <translation>맞는 숫자만 시도</translation>
    </message>
    <message>
        <source>Fills cells from the top left, but first works out which digits fit each one.</source>
        <translation>왼쪽 위부터 칸을 채우되, 각 칸에 맞는 숫자를 먼저 구합니다.</translation>
    </message>
    <message>
        <source>Tightest cell first</source>
        <translation>후보가 적은 칸부터</translation>
    </message>
    <message>
        <source>Always takes the cell where the fewest digits fit, so a wrong guess shows up soon.</source>
        <translation>맞는 숫자가 가장 적은 칸을 늘 먼저 고르므로 틀린 추측이 금방 드러납니다.</translation>
    </message>
    <message>
        <source>Check the neighbours</source>
        <translation>이웃 칸 확인</translation>
    </message>
    <message>
        <source>Fills cells from the top left, and takes a digit back at once if it leaves another cell with nothing that fits.</source>
        <translation>왼쪽 위부터 칸을 채우고, 다른 칸에 맞는 숫자가 없어지면 바로 되돌립니다.</translation>
    </message>
    <message>
        <source>Forced digits first</source>
        <translation>확정 숫자부터</translation>
    </message>
    <message>
        <source>Places every digit that has no alternative, and guesses only when there is none left.</source>
        <translation>다른 선택이 없는 숫자를 모두 넣고, 그런 숫자가 없을 때만 추측합니다.</translation>
    </message>
    <message>
        <source>Try 1 to 9 in order</source>
        <translation>1부터 9까지 차례로</translation>
    </message>
    <message>
        <source>Fills cells from the top left. When nothing fits, it takes its last digit back and tries the next.</source>
        <translation>왼쪽 위부터 칸을 채웁니다. 맞는 숫자가 없으면 마지막 숫자를 되돌리고 다음 숫자를 시도합니다.</translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation>읽는 순서</translation>
    </message>
    <message>
        <source>%1 is the first empty cell.</source>
        <translation>%1 칸이 첫 번째 빈칸입니다.</translation>
    </message>
    <message>
        <source>Fewest (MRV)</source>
        <translation>최소 후보 (MRV)</translation>
    </message>
    <message>
        <source>%1 has the smallest domain: %2.</source>
        <translation>%1 칸의 도메인이 가장 작습니다: %2.</translation>
    </message>
    <message>
        <source>MRV and degree</source>
        <translation>MRV와 차수</translation>
    </message>
    <message>
        <source>%1 has the smallest domain, %2, and of such cells the most empty peers: %3.</source>
        <translation>%1 칸은 도메인이 가장 작고(%2), 그런 칸 가운데 빈 이웃이 %3개로 가장 많습니다.</translation>
    </message>
    <message>
        <source>cell = the one with fewest candidates,
  and of those, with most empty peers</source>
        <translation>칸 = 후보수가 가장 적은 칸,
  그중 빈 이웃이 가장 많은 칸</translation>
    </message>
    <message>
        <source>Singles first</source>
        <translation>싱글 먼저</translation>
    </message>
    <message>
        <source>A single goes first, or else the smallest domain. Here that is %1, with %2.</source>
        <translation>싱글이 먼저이고, 없으면 가장 작은 도메인입니다. 여기서는 %1: %2.</translation>
    </message>
    <message>
        <source>Exact cover</source>
        <translation>정확한 덮개</translation>
    </message>
    <message>
        <source>Of all unmet constraints, %1 has the fewest options: %2.</source>
        <translation>아직 채우지 못한 제약 가운데 %1의 선택지가 가장 적습니다: %2.</translation>
    </message>
    <message>
        <source>constraint = the unmet one with fewest options:
  an empty cell, or a digit that a unit lacks</source>
        <translation>제약 = 선택지가 가장 적은 남은 제약:
  빈칸, 또는 영역에 없는 숫자</translation>
    </message>
    <message>
        <source>for cell, digit in options(constraint):</source>
        <translation>for 칸, 숫자 in 선택지(제약):</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1부터 9까지</translation>
    </message>
    <message>
        <source>Least harm (LCV)</source>
        <translation>최소 제약 (LCV)</translation>
    </message>
    <message>
        <source>In order of the peers that would lose it: %1.</source>
        <translation>그 숫자를 잃게 될 이웃이 적은 순서: %1.</translation>
    </message>
    <message>
        <source>sort by how many peers would lose the digit</source>
        <translation>그 숫자를 잃게 될 이웃 수로 정렬</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Forward check</source>
        <translation>전방 검사</translation>
    </message>
    <message>
        <source>if each empty peer has a candidate:</source>
        <translation>if 빈 이웃 칸마다 후보수가 있음:</translation>
    </message>
    <message>
        <source>Arcs (AC-3)</source>
        <translation>아크 (AC-3)</translation>
    </message>
    <message>
        <source>if ac3(the arcs from its empty peers to cell):</source>
        <translation>if ac3(빈 이웃에서 칸으로 가는 아크):</translation>
    </message>
    <message>
        <source>Follow the consequences</source>
        <translation>결과를 끝까지 따라가기</translation>
    </message>
    <message>
        <source>After each digit, a cell with one choice left takes that choice from its neighbours, and so on. Courses call this AC-3.</source>
        <translation>숫자를 놓을 때마다, 선택지가 하나만 남은 칸이 이웃에게서 그 숫자를 빼고 이 과정이 이어집니다. 수업에서는 AC-3라고 부릅니다.</translation>
    </message>
    <message>
        <source>Dancing links</source>
        <translation>춤추는 링크</translation>
    </message>
    <message>
        <source>Every cell needs a digit, and every row, column and box needs each digit. It always meets the need with the fewest ways left.</source>
        <translation>칸마다 숫자가 필요하고, 행과 열과 박스마다 모든 숫자가 필요합니다. 언제나 방법이 가장 적게 남은 것부터 채웁니다.</translation>
    </message>
</context>
<context>
    <name>Suggestions</name>
    <message>
        <source>A clue may be missing at %1: the pattern is otherwise symmetric.</source>
        <translation>%1 칸의 단서가 빠졌을 수 있습니다. 나머지 배치는 대칭입니다.</translation>
    </message>
    <message>
        <source>One slip in typing would explain it. These are suggestions: check them against the page. Point at one to see it on the board.</source>
        <translation>입력 실수 하나로 설명될 수 있습니다. 다음은 제안일 뿐이니 원본과 대조해 보세요. 항목을 가리키면 보드에 표시됩니다.</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>A slip in typing may be here.</source>
        <translation>여기에 입력 실수가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The %1 at %2 may be a %3.</source>
        <translation>%2 칸은 %1 대신 %3일 수 있습니다.</translation>
    </message>
    <message>
        <source>The %1 at %2 may be a blank.</source>
        <translation>%2 칸은 %1 대신 빈칸일 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 and %2 may be swapped.</source>
        <translation>%1 칸과 %2 칸이 뒤바뀌었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The %1 at %2 may belong at %3.</source>
        <translation>%2 칸에 있는 %1의 원래 자리는 %3일 수 있습니다.</translation>
    </message>
    <message>
        <source>A blank may be missing before %1, shifting the rest of its row.</source>
        <translation>%1 앞의 빈칸이 빠져 그 행의 나머지가 당겨졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>A blank may be missing before %1.</source>
        <translation>%1 앞의 빈칸이 빠졌을 수 있습니다.</translation>
    </message>
    <message>
        <source>The blank at %1 may be one too many, and have pushed out a %2 at %3.</source>
        <translation>%1의 빈칸이 잘못 들어가 %3 칸의 %2 값을 밀어냈을 수 있습니다.</translation>
    </message>
    <message>
        <source>The blank at %1 may be one too many, shifting the rest of its row.</source>
        <translation>%1의 빈칸이 잘못 들어가 그 행의 나머지가 밀렸을 수 있습니다.</translation>
    </message>
    <message>
        <source>The blank at %1 may be one too many.</source>
        <translation>%1의 빈칸이 잘못 들어갔을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>Contradiction</source>
        <translation>모순법</translation>
    </message>
    <message>
        <source>Nested contradiction</source>
        <translation>중첩 모순법</translation>
    </message>
    <message>
        <source>Dynamic forcing chain plus</source>
        <translation>동적 포싱 체인 플러스</translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation>니시오</translation>
    </message>
    <message>
        <source>Cell forcing chain</source>
        <translation>칸 포싱 체인</translation>
    </message>
    <message>
        <source>Unit forcing chain</source>
        <translation>유닛 포싱 체인</translation>
    </message>
    <message>
        <source>Dynamic double chain</source>
        <translation>동적 이중 체인</translation>
    </message>
    <message>
        <source>Dynamic cell chain</source>
        <translation>동적 칸 체인</translation>
    </message>
    <message>
        <source>Dynamic unit chain</source>
        <translation>동적 유닛 체인</translation>
    </message>
    <message>
        <source>Dynamic contradiction</source>
        <translation>동적 모순법</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>포인팅</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>클레이밍</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>히든 페어</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>네이키드 페어</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-윙</translation>
    </message>
    <message>
        <source>Free choice</source>
        <translation>임의 선택</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>이미 풀림</translation>
    </message>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>정렬 페어 제외</translation>
    </message>
    <message>
        <source>Aligned triple exclusion</source>
        <translation>정렬 트리플 제외</translation>
    </message>
    <message>
        <source>X-cycle</source>
        <translation>X-사이클</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>X-체인</translation>
    </message>
    <message>
        <source>XY-cycle</source>
        <translation>XY-사이클</translation>
    </message>
    <message>
        <source>Mixed cycle</source>
        <translation>혼합 사이클</translation>
    </message>
    <message>
        <source>Mixed chain</source>
        <translation>혼합 체인</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>소드피시</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>젤리피시</translation>
    </message>
    <message>
        <source>Bivalue universal grave</source>
        <translation>BUG(이중값 무덤)</translation>
    </message>
    <message>
        <source>Direct pointing</source>
        <translation>다이렉트 포인팅</translation>
    </message>
    <message>
        <source>Direct claiming</source>
        <translation>다이렉트 클레이밍</translation>
    </message>
    <message>
        <source>Last empty cell</source>
        <translation>마지막 빈칸</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>히든 싱글</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>네이키드 싱글</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>스카이스크레이퍼</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>투 스트링 카이트</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>터봇 피시</translation>
    </message>
    <message>
        <source>Two grouped strong links</source>
        <translation>그룹 강한 링크 2개</translation>
    </message>
    <message>
        <source>Three strong links</source>
        <translation>강한 링크 3개</translation>
    </message>
    <message>
        <source>Three grouped strong links</source>
        <translation>그룹 강한 링크 3개</translation>
    </message>
    <message>
        <source>Direct hidden pair</source>
        <translation>다이렉트 히든 페어</translation>
    </message>
    <message>
        <source>Direct hidden triple</source>
        <translation>다이렉트 히든 트리플</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>네이키드 트리플</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>네이키드 쿼드</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>히든 트리플</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>히든 쿼드</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>유니크 렉탱글</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>유니크 루프</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-윙</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-윙</translation>
    </message>
    <message>
        <source>WXYZ-wing</source>
        <translation>WXYZ-윙</translation>
    </message>
    <message>
        <source>VWXYZ-wing</source>
        <translation>VWXYZ-윙</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>심플 컬러링</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>리모트 페어</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>핀드 X-윙</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>핀드 소드피시</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>히든 렉탱글</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XY-체인</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-윙</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>엠프티 렉탱글</translation>
    </message>
</context>
<context>
    <name>TitleFields</name>
    <message>
        <source>&amp;Title:</source>
        <translation>제목(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>만든 이(&amp;A):</translation>
    </message>
</context>
<context>
    <name>TreeLayout</name>
    <message>
        <source>+%1 forced</source>
        <translation>확정 +%1</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>그 밖에 더</translation>
    </message>
    <message>
        <source>start</source>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>killer</source>
        <translation>킬러</translation>
    </message>
    <message>
        <source>jigsaw</source>
        <translation>직소</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>대각선</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>라틴 방진</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>%1번 박스</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>전문가</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 appears twice in %2: %3.</source>
        <translation>%2에 %1인 칸이 두 개 있습니다: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 appears %n times in %2: %3.</source>
        <translation>
            <numerusform>%2에 %1인 칸이 %n개 있습니다: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1행 %2열</translation>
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
        <translation>단서 1개</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>단서 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>No digit fits here.</source>
        <translation>여기에 맞는 숫자가 없습니다.</translation>
    </message>
    <message>
        <source>Placements here: %1</source>
        <translation>이 칸의 배치 횟수: %1</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>왼쪽 위 박스</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>가운데 위 박스</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>오른쪽 위 박스</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>왼쪽 가운데 박스</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>한가운데 박스</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>오른쪽 가운데 박스</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>왼쪽 아래 박스</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>가운데 아래 박스</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>오른쪽 아래 박스</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>대칭 없음</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180도 회전</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>90도 회전</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>좌우 대칭</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>대각선</translation>
    </message>
</context>
<context>
    <name>ninefold::Autosaver</name>
    <message>
        <source>Earlier Moves</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>One of the files in which this puzzle is kept was damaged.</source>
        <translation>이 퍼즐을 보관한 파일 중 하나가 손상되었습니다.</translation>
    </message>
    <message>
        <source>Its undo history is lost.</source>
        <translation>실행 취소 기록이 사라졌습니다.</translation>
    </message>
    <message>
        <source>Its link to the file that it came from is lost.</source>
        <translation>원래 파일과의 연결이 사라졌습니다.</translation>
    </message>
    <message>
        <source>The board is as you left it.</source>
        <translation>보드는 마지막 상태 그대로입니다.</translation>
    </message>
    <message>
        <source>The file that says which puzzle was your last was damaged. Your Puzzles are all there.</source>
        <translation>마지막 퍼즐을 기록한 파일이 손상되었습니다. ‘내 퍼즐’은 모두 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Your last puzzle could not be read: %1. Its file is %2.</source>
        <translation>마지막 퍼즐을 읽지 못했습니다: %1. 해당 파일은 %2입니다.</translation>
    </message>
    <message>
        <source>The puzzle&apos;s file could not be deleted: %1.</source>
        <translation>퍼즐의 파일을 삭제하지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>Your work cannot be kept in %1: %2. Please save it yourself.</source>
        <translation>%1에 작업을 보관할 수 없습니다: %2. 직접 저장해 주세요.</translation>
    </message>
    <message>
        <source>Your work is being kept again.</source>
        <translation>작업이 다시 보관되고 있습니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>이 메시지 닫기</translation>
    </message>
</context>
<context>
    <name>ninefold::BoardModel</name>
    <message>
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>메모 %1</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>단서 %1</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>기입 %1</translation>
    </message>
    <message>
        <source>forced %1</source>
        <translation>확정 %1</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>추측 %1</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 거부됨</translation>
    </message>
    <message>
        <source>%1 taken back</source>
        <translation>%1 되돌림</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Corner marks %1.</source>
        <translation>모서리 표시 %1.</translation>
    </message>
    <message>
        <source>Colour: %1.</source>
        <translation>색: %1.</translation>
    </message>
</context>
<context>
    <name>ninefold::BoardView</name>
    <message>
        <source>Sudoku board</source>
        <translation>스도쿠 보드</translation>
    </message>
</context>
<context>
    <name>ninefold::ByHandDialog</name>
    <message>
        <source>Read It by Hand</source>
        <translation>직접 읽기</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Cells, row by row</source>
        <translation>칸, 행 순서</translation>
    </message>
    <message>
        <source>Cells, column by column</source>
        <translation>칸, 열 순서</translation>
    </message>
    <message>
        <source>Cells, box by box</source>
        <translation>칸, 박스 순서</translation>
    </message>
    <message>
        <source>Row, column and digit</source>
        <translation>행, 열, 숫자</translation>
    </message>
    <message>
        <source>Row, column and digit, counted from 0</source>
        <translation>행, 열, 숫자 (0부터 셈)</translation>
    </message>
    <message>
        <source>&amp;Use This Puzzle</source>
        <translation>이 퍼즐 사용(&amp;U)</translation>
    </message>
    <message>
        <source>The &amp;numbers are</source>
        <translation>숫자의 뜻(&amp;N)</translation>
    </message>
    <message>
        <source>A &amp;blank is</source>
        <translation>빈칸 표시(&amp;B)</translation>
    </message>
    <message>
        <source>Select the part that is the puzzle. You can also delete what is in the way, such as row numbers; your file is not changed.</source>
        <translation>퍼즐인 부분을 선택하세요. 행 번호처럼 방해되는 것은 지워도 됩니다. 파일은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>0 or a dot</source>
        <translation>0 또는 점</translation>
    </message>
    <message>
        <source>A space</source>
        <translation>공백</translation>
    </message>
    <message>
        <source>Nothing between commas or tabs</source>
        <translation>쉼표나 탭 사이의 빈 자리</translation>
    </message>
    <message>
        <source>%1 of 81 cells.</source>
        <translation>81칸 중 %1칸.</translation>
    </message>
    <message>
        <source>Group %1 is not the row, column and digit of an empty cell.</source>
        <translation>%1번째 묶음은 빈칸의 행, 열, 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Groups of row, column and digit: %1.</source>
        <translation>행, 열, 숫자 묶음: %1개.</translation>
    </message>
    <message>
        <source>%1 cells, but a puzzle has 81. Select less.</source>
        <translation>%1칸이지만 퍼즐은 81칸입니다. 더 적게 선택하세요.</translation>
    </message>
</context>
<context>
    <name>ninefold::ClueInput</name>
    <message>
        <source>All 81 cells are typed, so that key was left out. A cell may have been typed twice. Backspace takes back the last one.</source>
        <translation>81칸을 모두 입력해서 방금 누른 키는 무시했습니다. 어느 칸을 두 번 입력했을 수 있습니다. Backspace 키로 마지막 칸을 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>That pushed digits off the end of the board. Undo brings them back.</source>
        <translation>숫자가 보드 끝 밖으로 밀려났습니다. 실행을 취소하면 돌아옵니다.</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 복원</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2에 %1 입력</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 지우기</translation>
    </message>
    <message>
        <source>That changed a clue of a game that you have begun. Undo, here in Clues, takes it back.</source>
        <translation>이미 시작한 게임의 단서를 바꿨습니다. 여기 ‘단서’에서 실행 취소하면 되돌릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::CodePane</name>
    <message>
        <source>Co&amp;py the Code</source>
        <translation>코드 복사(&amp;P)</translation>
    </message>
    <message>
        <source>Save the Cod&amp;e…</source>
        <translation>코드 저장(&amp;E)…</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>의사 코드</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>코드 언어</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>An executable has no source to show.</source>
        <translation>실행 파일은 보여 줄 소스가 없습니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::Collection</name>
    <message>
        <source>the collection could not be read to its end</source>
        <translation>모음집을 끝까지 읽지 못했습니다</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>Puzzles with cells in doubt: %1 of %2. Each shows them when it is on the board.</source>
        <translation>불확실한 칸이 있는 퍼즐: %2개 중 %1개. 퍼즐을 보드에 올리면 그 칸이 표시됩니다.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>붙여넣은 텍스트</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, %2번째 줄</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>There are %1 such faults in all.</source>
        <translation>이런 오류가 모두 %1개 있습니다.</translation>
    </message>
    <message>
        <source>Nothing after that could be read.</source>
        <translation>그 뒤로는 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>The rest was read.</source>
        <translation>나머지는 읽었습니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionDock</name>
    <message>
        <source>Collection</source>
        <translation>모음집</translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation>이전 퍼즐(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>다음 퍼즐(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;All on Show</source>
        <translation>표시된 퍼즐 모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Show or hide the collection (F9)</source>
        <translation>모음집 표시/숨기기 (F9)</translation>
    </message>
    <message>
        <source>Hide the collection</source>
        <translation>모음집 숨기기</translation>
    </message>
    <message>
        <source>Reading and checking</source>
        <translation>읽고 검사하는 중</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>퍼즐 %1개</translation>
    </message>
    <message>
        <source>%1 of %2 puzzles</source>
        <translation>퍼즐 %2개 중 %1개</translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1, %2개 선택</translation>
    </message>
    <message>
        <source>%1  ·  %2 rated</source>
        <translation>%1  ·  %2개 평가됨</translation>
    </message>
    <message>
        <source>%1  ·  %2 fully rated</source>
        <translation>%1  ·  %2개 정밀 평가됨</translation>
    </message>
    <message>
        <source>%1-selection</source>
        <translation>%1-선택</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzles (%1)</source>
        <translation>퍼즐 %1개 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>모음집(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;hare Puzzles (%1)…</source>
        <translation>퍼즐 %1개 공유(&amp;H)…</translation>
    </message>
    <message>
        <source>Share %1…</source>
        <translation>%1개 공유…</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>퍼즐</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionFilter</name>
    <message>
        <source>Filter the collection</source>
        <translation>모음집 필터</translation>
    </message>
    <message>
        <source>Filter by verdict or level</source>
        <translation>판정 또는 난이도 필터</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>모든 퍼즐</translation>
    </message>
    <message>
        <source>Filter by technique</source>
        <translation>기법 필터</translation>
    </message>
    <message>
        <source>Any technique</source>
        <translation>모든 기법</translation>
    </message>
    <message>
        <source>Type words of a comment, a number, a puzzle&apos;s 81 characters, a count such as “17–20 clues”, or ratings such as “4.2”, “4.0–6.5” and “6.0+”.</source>
        <translation>주석의 단어, 번호, 퍼즐의 81글자, “단서 17–20개” 같은 개수, 또는 “4.2”, “4.0–6.5”, “6.0+” 같은 레이팅을 입력하세요.</translation>
    </message>
    <message>
        <source>A comment, a puzzle, “17 clues” or “4.0–6.5”</source>
        <translation>주석, 퍼즐, “단서 17개”, “4.0–6.5”</translation>
    </message>
</context>
<context>
    <name>ninefold::CollectionModel</name>
    <message>
        <source>One solution</source>
        <translation>해답 하나</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>여러 개</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해답 없음</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>읽기 불가</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1, 완료</translation>
    </message>
    <message>
        <source>%1, started</source>
        <translation>%1, 푸는 중</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>주석</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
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
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>정렬 기준(&amp;S)</translation>
    </message>
</context>
<context>
    <name>ninefold::Commentary</name>
    <message>
        <source>Stopped at the breakpoint on %1.</source>
        <translation>%1의 중단점에서 멈췄습니다.</translation>
    </message>
    <message>
        <source>The end is not in sight, so this runs flat out.</source>
        <translation>끝이 보이지 않아 최고 속도로 실행합니다.</translation>
    </message>
    <message>
        <source>It is building on a wrong guess, made at step %1.</source>
        <translation>%1단계의 틀린 추측 위에 쌓아 가고 있습니다.</translation>
    </message>
    <message>
        <source>Trying digits, and taking back those that lead nowhere.</source>
        <translation>숫자를 시도하고, 막히는 숫자는 되돌리고 있습니다.</translation>
    </message>
    <message>
        <source>It finds that out only when everything after that digit has failed.</source>
        <translation>그 숫자 다음의 시도가 모두 실패해야 비로소 알게 됩니다.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>풀었습니다.</translation>
    </message>
    <message>
        <source>Solved, after trying %1 digits and taking %2 back.</source>
        <translation>숫자 %1개를 시도하고 %2개를 되돌린 끝에 풀었습니다.</translation>
    </message>
    <message>
        <source>Solved, after trying %1 digits and taking none back.</source>
        <translation>숫자 %1개를 시도하고 하나도 되돌리지 않고 풀었습니다.</translation>
    </message>
    <message>
        <source>No other strategy here needs fewer tries.</source>
        <translation>이보다 적게 시도하는 전략은 여기에 없습니다.</translation>
    </message>
    <message>
        <source>“%1” needs to try only %2.</source>
        <translation>‘%1’ 전략은 %2개만 시도하면 됩니다.</translation>
    </message>
    <message>
        <source>Still building on the wrong %1 in %2, %3.</source>
        <translation>아직도 %2 %3의 틀린 숫자 %1 위에 쌓고 있습니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::ComparisonChart</name>
    <message>
        <source>Puzzles solved against placements</source>
        <translation>배치 수에 따른 푼 퍼즐 수</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>푼 퍼즐</translation>
    </message>
    <message>
        <source>Within so many placements (log scale)</source>
        <translation>이 배치 수 이내 (로그 눈금)</translation>
    </message>
</context>
<context>
    <name>ninefold::ComparisonView</name>
    <message>
        <source>Solved</source>
        <translation>푼 수</translation>
    </message>
    <message>
        <source>Median
placements</source>
        <translation>배치
중앙값</translation>
    </message>
    <message>
        <source>Worst
placements</source>
        <translation>배치
최댓값</translation>
    </message>
    <message>
        <source>Median
undos</source>
        <translation>되돌림
중앙값</translation>
    </message>
    <message>
        <source>Worst
undos</source>
        <translation>되돌림
최댓값</translation>
    </message>
    <message numerus="yes">
        <source>At most %1 steps each</source>
        <translation>
            <numerusform>각각 최대 %1단계</numerusform>
        </translation>
    </message>
    <message>
        <source>Cap on the steps of each search</source>
        <translation>탐색마다의 단계 한도</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV로 저장…</translation>
    </message>
    <message>
        <source>comparison.csv</source>
        <translation>비교.csv</translation>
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
        <translation>%2개 중 %1개를 탐색했습니다.</translation>
    </message>
    <message>
        <source>Damaged or clashing: %1.</source>
        <translation>손상되었거나 충돌하는 퍼즐: %1개.</translation>
    </message>
    <message>
        <source>≥ means that a search met the cap.</source>
        <translation>≥ 표시는 한도에 이른 탐색이 있다는 뜻입니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::ConstraintGrids</name>
    <message>
        <source>Options of each constraint</source>
        <translation>제약별 선택지 수</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>Row, digit</source>
        <translation>행, 숫자</translation>
    </message>
    <message>
        <source>Column, digit</source>
        <translation>열, 숫자</translation>
    </message>
    <message>
        <source>Box, digit</source>
        <translation>박스, 숫자</translation>
    </message>
    <message>
        <source>%1: covered</source>
        <translation>%1: 덮임</translation>
    </message>
    <message>
        <source>%1, chosen. Options: %2</source>
        <translation>%1, 선택됨. 선택지: %2개</translation>
    </message>
    <message>
        <source>%1. Options: %2</source>
        <translation>%1. 선택지: %2개</translation>
    </message>
</context>
<context>
    <name>ninefold::CornerDialog</name>
    <message>
        <source>That did not work: %1.</source>
        <translation>실패했습니다: %1.</translation>
    </message>
    <message>
        <source>Drag the four handles to the corners of the grid. Or press Space to pick one, and move it with the arrows.</source>
        <translation>핸들 네 개를 격자의 꼭짓점으로 드래그하세요. Space 키로 핸들을 고르고 방향키로 옮길 수도 있습니다.</translation>
    </message>
    <message>
        <source>Mark the Corners</source>
        <translation>꼭짓점 지정</translation>
    </message>
    <message>
        <source>&amp;Read the Grid</source>
        <translation>격자 읽기(&amp;R)</translation>
    </message>
</context>
<context>
    <name>ninefold::CornerView</name>
    <message>
        <source>The picture, with the grid&apos;s corners</source>
        <translation>격자의 꼭짓점이 표시된 사진</translation>
    </message>
</context>
<context>
    <name>ninefold::CountersRow</name>
    <message>
        <source>Digits tried</source>
        <translation>시도한 숫자</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>거부</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>되돌림</translation>
    </message>
</context>
<context>
    <name>ninefold::DetailsPane</name>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>호출 스택</translation>
    </message>
    <message>
        <source>Depth %1 of %2</source>
        <translation>깊이 %1 / %2</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>제약</translation>
    </message>
</context>
<context>
    <name>ninefold::DigitPad</name>
    <message numerus="yes">
        <source>%1, %n left</source>
        <translation>
            <numerusform>%1, %n개 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left to place. A right click highlights the digit.</source>
        <translation>
            <numerusform>%n개 더 놓아야 합니다. 오른쪽 클릭으로 이 숫자를 강조합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, some clash</source>
        <translation>%1, 일부 충돌</translation>
    </message>
    <message>
        <source>Some of these clash. A right click highlights the digit.</source>
        <translation>이 숫자 중 일부가 충돌합니다. 오른쪽 클릭으로 숫자를 강조합니다.</translation>
    </message>
    <message>
        <source>clash</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>done</source>
        <translation>완료</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n개 남음</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninefold::Document</name>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
</context>
<context>
    <name>ninefold::EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Clear &amp;Entries</source>
        <translation>기입한 숫자 지우기(&amp;E)</translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation>보드 지우기(&amp;B)</translation>
    </message>
    <message>
        <source>Copied the board</source>
        <translation>보드를 복사했습니다</translation>
    </message>
    <message>
        <source>Clear Entries</source>
        <translation>기입한 숫자 지우기</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>%1 실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>%1 다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Copy for an Online Judge</source>
        <translation>온라인 저지용으로 복사</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Title and Author…</source>
        <translation>제목과 만든 이(&amp;T)…</translation>
    </message>
    <message>
        <source>Title and Author</source>
        <translation>제목과 만든 이</translation>
    </message>
</context>
<context>
    <name>ninefold::EnterPage</name>
    <message>
        <source>Show Where Solutions &amp;Differ</source>
        <translation>해답이 서로 다른 칸 표시(&amp;D)</translation>
    </message>
    <message>
        <source>Show where they differ</source>
        <translation>서로 다른 칸 표시</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>다음 해답</translation>
    </message>
    <message>
        <source>Show the full list</source>
        <translation>전체 목록 보기</translation>
    </message>
    <message>
        <source>&amp;Insert a Cell</source>
        <translation>칸 삽입(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Remove the Cell</source>
        <translation>칸 삭제(&amp;R)</translation>
    </message>
    <message>
        <source>I&amp;nsert a Row</source>
        <translation>행 삽입(&amp;N)</translation>
    </message>
    <message>
        <source>R&amp;emove the Row</source>
        <translation>행 삭제(&amp;E)</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Pre&amp;vious Solution</source>
        <translation>이전 해(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Solution</source>
        <translation>다음 해(&amp;X)</translation>
    </message>
    <message>
        <source>Looks right, play</source>
        <translation>맞습니다, 게임 시작</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>관찰</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>풀기</translation>
    </message>
    <message>
        <source>Test my own solver</source>
        <translation>내 풀이 코드 테스트</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>S&amp;hift the Clues</source>
        <translation>단서 밀기(&amp;H)</translation>
    </message>
    <message>
        <source>Some cells that were read from the picture are still in doubt. They are ringed under Clues.</source>
        <translation>사진에서 읽은 칸 중 일부가 아직 불확실합니다. ‘단서’에 동그라미로 표시되어 있습니다.</translation>
    </message>
    <message>
        <source>Set a puzzle</source>
        <translation>퍼즐 만들기</translation>
    </message>
</context>
<context>
    <name>ninefold::EnterPanel</name>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 이동</translation>
    </message>
</context>
<context>
    <name>ninefold::ExportCommands</name>
    <message>
        <source>Could not save %1: %2. Nothing on disk was changed.</source>
        <translation>%1 파일을 저장하지 못했습니다: %2. 디스크의 내용은 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>Added to %1 as puzzle %2.</source>
        <translation>%1에 %2번 퍼즐로 추가했습니다.</translation>
    </message>
    <message>
        <source>%1 has it already, as puzzle %2.</source>
        <translation>%1에 이미 %2번 퍼즐로 들어 있습니다.</translation>
    </message>
    <message>
        <source>Nothing was added: %1 is not a plain file of one puzzle a line.</source>
        <translation>추가하지 않았습니다. %1 파일은 한 줄에 한 퍼즐씩 적은 단순 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Nothing was added: %1 is larger than %2 MiB.</source>
        <translation>추가하지 않았습니다. %1 파일이 %2 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>Nothing was added: %1 changed meanwhile. Please try again.</source>
        <translation>추가하지 않았습니다. 그사이 %1 파일이 바뀌었습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Cancelled. %1 was not written.</source>
        <translation>취소했습니다. %1 파일은 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Add to a Collection &amp;File…</source>
        <translation>모음집 파일에 추가(&amp;F)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Nothing was written: a .%1 file holds only one puzzle.</source>
        <translation>저장하지 않았습니다. .%1 파일에는 퍼즐을 하나만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was copied.</source>
        <translation>취소했습니다. 아무것도 복사하지 않았습니다.</translation>
    </message>
    <message>
        <source>Puzzles copied: %1.</source>
        <translation>퍼즐 %1개를 복사했습니다.</translation>
    </message>
    <message>
        <source>Copying the selection…</source>
        <translation>선택 항목 복사 중…</translation>
    </message>
    <message>
        <source>The board is empty, so there is nothing to add.</source>
        <translation>보드가 비어 있어 추가할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 쓰는 중…</translation>
    </message>
    <message>
        <source>Preparing the pages to print…</source>
        <translation>인쇄할 페이지 준비 중…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>프린터로 보냈습니다.</translation>
    </message>
    <message>
        <source>Printing was cancelled. Nothing was sent.</source>
        <translation>인쇄를 취소했습니다. 아무것도 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>The printer did not take the job. %1</source>
        <translation>프린터가 작업을 받지 않았습니다. %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>Saved %1. Its format cannot hold these, so they were left out: %2.</source>
        <translation>%1 파일을 저장했습니다. 이 형식에 담을 수 없어 다음은 뺐습니다: %2.</translation>
    </message>
    <message>
        <source>The puzzles that you pasted could not be kept. Save them to a file?</source>
        <translation>붙여 넣은 퍼즐을 보관하지 못했습니다. 파일로 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>S&amp;hare or Print…</source>
        <translation>공유 또는 인쇄(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>ninefold::FileCommands</name>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>퍼즐 열기</translation>
    </message>
    <message>
        <source>&amp;Your Puzzles…</source>
        <translation>내 퍼즐(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>예제(&amp;M)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Nothing was saved: another puzzle has come onto the board meanwhile.</source>
        <translation>저장하지 않았습니다. 그사이 보드의 퍼즐이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>“%1” could not be kept among Your Puzzles. Save it to a file?</source>
        <translation>“%1” 퍼즐을 ‘내 퍼즐’에 보관하지 못했습니다. 파일로 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>From a photo…</source>
        <translation>사진에서…</translation>
    </message>
    <message>
        <source>Open a Photo</source>
        <translation>사진 열기</translation>
    </message>
    <message>
        <source>Pictures and PDF (%1)</source>
        <translation>사진과 PDF (%1)</translation>
    </message>
    <message>
        <source>Your puzzles</source>
        <translation>내 퍼즐</translation>
    </message>
    <message>
        <source>Open a Program or a Puzzle</source>
        <translation>프로그램 또는 퍼즐 열기</translation>
    </message>
</context>
<context>
    <name>ninefold::GameClock</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>일시 정지(&amp;U)</translation>
    </message>
    <message>
        <source>Show the &amp;Timer</source>
        <translation>타이머 표시(&amp;T)</translation>
    </message>
</context>
<context>
    <name>ninefold::HeatScale</name>
    <message>
        <source>Scale of the heat map</source>
        <translation>히트맵의 눈금</translation>
    </message>
    <message>
        <source>Placements (log scale)  1</source>
        <translation>배치 횟수(로그 눈금)  1</translation>
    </message>
</context>
<context>
    <name>ninefold::HintController</name>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Restore Notes</source>
        <translation>메모 복원</translation>
    </message>
    <message>
        <source>Take Out Wrong Entries</source>
        <translation>잘못 기입한 숫자 지우기</translation>
    </message>
    <message>
        <source>The order of the earlier moves is not known, so only the wrong entries were taken out: %1.</source>
        <translation>앞서 둔 수의 순서를 알 수 없어 잘못 기입한 숫자만 지웠습니다: %1.</translation>
    </message>
    <message>
        <source>Go Back to the First Mistake</source>
        <translation>첫 실수로 돌아가기</translation>
    </message>
    <message>
        <source>This is the board just before your mistake in %1. Undo brings the later moves back.</source>
        <translation>%1 칸에서 실수하기 직전의 보드입니다. 실행을 취소하면 그 뒤의 수가 돌아옵니다.</translation>
    </message>
    <message>
        <source>There is no other step here</source>
        <translation>여기에는 다른 단계가 없습니다</translation>
    </message>
</context>
<context>
    <name>ninefold::ImagePreview</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>ninefold::JobCard</name>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>취소 중…</translation>
    </message>
</context>
<context>
    <name>ninefold::JumpActions</name>
    <message>
        <source>Next line</source>
        <translation>다음 줄</translation>
    </message>
    <message>
        <source>&amp;Next Dead End</source>
        <translation>다음 막다른 길(&amp;N)</translation>
    </message>
    <message>
        <source>There is no dead end after this step.</source>
        <translation>이 단계 뒤에는 막다른 길이 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Previous Dead End</source>
        <translation>이전 막다른 길(&amp;P)</translation>
    </message>
    <message>
        <source>There is no dead end before this step.</source>
        <translation>이 단계 앞에는 막다른 길이 없습니다.</translation>
    </message>
    <message>
        <source>Step &amp;Out</source>
        <translation>호출에서 나가기(&amp;O)</translation>
    </message>
    <message>
        <source>First Mistake</source>
        <translation>첫 실수</translation>
    </message>
    <message>
        <source>First &amp;Wrong Guess</source>
        <translation>첫 틀린 추측(&amp;W)</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>첫 실수</translation>
    </message>
    <message>
        <source>Unusual: %1</source>
        <translation>특이 사항: %1</translation>
    </message>
    <message>
        <source>First mistake: %1</source>
        <translation>첫 실수: %1</translation>
    </message>
    <message>
        <source>This search never places a wrong digit.</source>
        <translation>이 탐색은 틀린 숫자를 한 번도 놓지 않습니다.</translation>
    </message>
    <message>
        <source>First wrong guess: %1. It costs %2 step to find that out.</source>
        <translation>첫 틀린 추측: %1. 이를 알아내는 데 %2단계가 듭니다.</translation>
    </message>
    <message numerus="yes">
        <source>First wrong guess: %1. It costs %2 steps to find that out.</source>
        <translation>
            <numerusform>첫 틀린 추측: %1. 이를 알아내는 데 %2단계가 듭니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>First wrong guess: %1. It costs at least %2 step.</source>
        <translation>첫 틀린 추측: %1. 최소 %2단계가 듭니다.</translation>
    </message>
    <message numerus="yes">
        <source>First wrong guess: %1. It costs at least %2 steps.</source>
        <translation>
            <numerusform>첫 틀린 추측: %1. 최소 %2단계가 듭니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>다음 줄</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>이전 줄</translation>
    </message>
    <message>
        <source>Skip Arcs That Chan&amp;ge Nothing</source>
        <translation>변화 없는 아크 건너뛰기(&amp;G)</translation>
    </message>
    <message>
        <source>The search is solved before it tries %1.</source>
        <translation>%1 배치를 시도하기 전에 풀립니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::KeptList</name>
    <message>
        <source>Your puzzles</source>
        <translation>내 퍼즐</translation>
    </message>
</context>
<context>
    <name>ninefold::KeptModel</name>
    <message>
        <source>%1. %2. Last changed: %3.</source>
        <translation>%1. %2. 마지막 변경: %3.</translation>
    </message>
    <message>
        <source>  ·  </source>
        <translation>  ·  </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>ninefold::LiveVerdict</name>
    <message>
        <source>Solve</source>
        <translation>풀기</translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation>다음 해답</translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation>이전 해답</translation>
    </message>
</context>
<context>
    <name>ninefold::LogicPage</name>
    <message>
        <source>Reasons out one digit after another, and never has to take one back.</source>
        <translation>숫자를 하나씩 추론하며, 되돌릴 일이 없습니다.</translation>
    </message>
    <message>
        <source>Solved, without a guess.</source>
        <translation>추측 없이 풀었습니다.</translation>
    </message>
    <message>
        <source>Its hardest step: %1, rated %2.</source>
        <translation>가장 어려운 단계: %1, 레이팅 %2.</translation>
    </message>
    <message>
        <source>Logic cannot solve this.</source>
        <translation>논리만으로는 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>That takes a puzzle with exactly one solution. Choose another strategy.</source>
        <translation>해가 정확히 하나인 퍼즐이어야 합니다. 다른 전략을 고르세요.</translation>
    </message>
    <message>
        <source>It starts from these clues.</source>
        <translation>이 단서에서 시작합니다.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>계산 중…</translation>
    </message>
    <message>
        <source>How hard each step is</source>
        <translation>단계별 난이도</translation>
    </message>
</context>
<context>
    <name>ninefold::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Saved in its file</source>
        <translation>파일에 저장됨</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>보관되지 않음</translation>
    </message>
    <message>
        <source>Kept, not yet saved</source>
        <translation>보관됨, 저장 전</translation>
    </message>
    <message>
        <source>Kept automatically</source>
        <translation>자동 보관됨</translation>
    </message>
</context>
<context>
    <name>ninefold::Manual</name>
    <message>
        <source>Manual</source>
        <extracomment>In another language, add that it is in English.</extracomment>
        <translation>설명서(영어)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
</context>
<context>
    <name>ninefold::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>단서(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>게임(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>관찰(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>코드(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ninefold::MessageView</name>
    <message>
        <source>Explanation</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>이게 뭔가요?</translation>
    </message>
</context>
<context>
    <name>ninefold::Modes</name>
    <message>
        <source>Clear Ce&amp;ll</source>
        <translation>칸 지우기(&amp;L)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>풀기(&amp;S)</translation>
    </message>
    <message>
        <source>There is nothing to search, because the clues clash.</source>
        <translation>단서가 충돌하므로 탐색할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Watch a Sample</source>
        <translation>예제 관찰</translation>
    </message>
    <message>
        <source>Watch the Empty Board</source>
        <translation>빈 보드 관찰</translation>
    </message>
    <message>
        <source>These clues have no solution, so this search is going to fail. It has to try everything to find that out, which can take very long.</source>
        <translation>이 단서에는 해답이 없으므로 탐색은 실패합니다. 이를 알아내려면 모든 경우를 시도해야 해서 매우 오래 걸릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Find the Wrong Clue</source>
        <translation>틀린 단서 찾기</translation>
    </message>
    <message>
        <source>There is no solution, because the clues clash.</source>
        <translation>단서가 충돌하므로 해답이 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>단서(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>게임(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>관찰(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;My Code</source>
        <translation>내 코드(&amp;M)</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>내 코드</translation>
    </message>
    <message>
        <source>&amp;Go Back</source>
        <translation>돌아가기(&amp;G)</translation>
    </message>
    <message>
        <source>Watch a sample solved</source>
        <translation>예제 풀이 보기</translation>
    </message>
    <message>
        <source>There is no puzzle to watch yet.</source>
        <translation>아직 관찰할 퍼즐이 없습니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::MoveInput</name>
    <message>
        <source>&amp;Fill In All Notes</source>
        <translation>모든 메모 채우기(&amp;F)</translation>
    </message>
    <message>
        <source>Fill In Notes</source>
        <translation>메모 채우기</translation>
    </message>
    <message>
        <source>Pick a Digit, Then Cl&amp;ick Cells</source>
        <translation>숫자를 먼저 고르고 칸 클릭(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Remove Notes Automatically</source>
        <translation>메모 자동 지우기(&amp;R)</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 지우기</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>여러 칸 지우기</translation>
    </message>
    <message>
        <source>&amp;Digits</source>
        <translation>숫자(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>메모(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Corner Marks</source>
        <translation>모서리 표시(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>색(&amp;O)</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>입력 방식(&amp;Y)</translation>
    </message>
    <message>
        <source>The Ne&amp;xt of These</source>
        <translation>다음 입력 방식(&amp;X)</translation>
    </message>
    <message>
        <source>N&amp;otes</source>
        <translation>메모(&amp;O)</translation>
    </message>
    <message>
        <source>Cl&amp;ear All Notes</source>
        <translation>모든 메모 지우기(&amp;E)</translation>
    </message>
    <message>
        <source>Clear Notes</source>
        <translation>메모 지우기</translation>
    </message>
    <message>
        <source>To&amp;ggle a Note</source>
        <translation>메모 켜기/끄기(&amp;G)</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>메모 %1</translation>
    </message>
    <message>
        <source>Highlight a &amp;Digit</source>
        <translation>숫자 강조(&amp;D)</translation>
    </message>
    <message>
        <source>Highlight %1</source>
        <translation>%1 강조</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2에 %1 기입</translation>
    </message>
    <message>
        <source>Corner Mark %1</source>
        <translation>모서리 표시 %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>색 %1</translation>
    </message>
    <message>
        <source>Fill notes</source>
        <translation>메모 채우기</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Select All Cells</source>
        <translation>모든 칸 선택</translation>
    </message>
</context>
<context>
    <name>ninefold::NewPuzzleCommands</name>
    <message>
        <source>New &amp;Worksheet…</source>
        <translation>새 문제지(&amp;W)…</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>New &amp;Game</source>
        <translation>새 게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Another at the Last Level</source>
        <translation>같은 난이도로 하나 더(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>대칭(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Practise a Technique…</source>
        <translation>기법 연습(&amp;P)…</translation>
    </message>
    <message>
        <source>Practise It A&amp;gain</source>
        <translation>다시 연습(&amp;G)</translation>
    </message>
    <message>
        <source>Another Position</source>
        <translation>다른 문제</translation>
    </message>
    <message>
        <source>No position turned up in time.</source>
        <translation>시간 안에 문제를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>연습: %1</translation>
    </message>
    <message>
        <source>The easiest first step is: %1. Can you find it?</source>
        <translation>가장 쉬운 첫 단계는 %1입니다. 찾을 수 있나요?</translation>
    </message>
    <message>
        <source>That was the step. Play on, or try another.</source>
        <translation>바로 그 단계입니다. 계속 풀거나 다른 문제를 해 보세요.</translation>
    </message>
</context>
<context>
    <name>ninefold::PathChart</name>
    <message>
        <source>Chart of the difficulty by step</source>
        <translation>단계별 난이도 차트</translation>
    </message>
    <message>
        <source>Difficulty by step. Click a bar to see its step.</source>
        <translation>단계별 난이도입니다. 막대를 클릭하면 그 단계를 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::PathPane</name>
    <message>
        <source>Logical path</source>
        <translation>논리 풀이 과정</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>레이팅</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>기법</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Your position</source>
        <translation>현재 상태</translation>
    </message>
    <message>
        <source>The clues</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>From your position to the solution</source>
        <translation>현재 상태에서 해답까지</translation>
    </message>
    <message>
        <source>From the clues to the solution</source>
        <translation>단서에서 해답까지</translation>
    </message>
    <message>
        <source>Pick a step to see it on the board, or press Right to go through them. Your own work is not touched.</source>
        <translation>단계를 고르면 보드에 표시되고, → 키로 차례로 넘길 수 있습니다. 풀던 내용은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>No way on from here</source>
        <translation>여기서는 진행할 수 없습니다</translation>
    </message>
    <message>
        <source>No logical path</source>
        <translation>논리 풀이 과정 없음</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>계산 중…</translation>
    </message>
    <message>
        <source>Start From &amp;My Position</source>
        <translation>현재 상태에서 시작(&amp;M)</translation>
    </message>
    <message>
        <source>From my position</source>
        <translation>현재 상태부터</translation>
    </message>
    <message>
        <source>Play &amp;On From This Step</source>
        <translation>이 단계부터 이어 풀기(&amp;O)</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>여기부터 풀기</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>처음으로(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Step Beyond Singles</source>
        <translation>싱글보다 어려운 다음 단계(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Step Beyond Singles</source>
        <translation>싱글보다 어려운 이전 단계(&amp;P)</translation>
    </message>
    <message>
        <source>Only a puzzle with exactly one solution has one. Check it under Clues.</source>
        <translation>해가 정확히 하나인 퍼즐에만 있습니다. ‘단서’에서 확인하세요.</translation>
    </message>
    <message>
        <source>Your position has a mistake. Go back to the game and check it, or turn off “From my position”.</source>
        <translation>현재 상태에 실수가 있습니다. 게임으로 돌아가 검사하거나, 현재 상태에서 시작하기를 끄세요.</translation>
    </message>
</context>
<context>
    <name>ninefold::PicturePane</name>
    <message>
        <source>&amp;Next Doubtful Cell</source>
        <translation>다음 불확실한 칸(&amp;N)</translation>
    </message>
    <message>
        <source>Clue or Entry</source>
        <translation>단서/기입 전환</translation>
    </message>
    <message>
        <source>Swap Clues and Entries</source>
        <translation>단서와 기입한 숫자 맞바꾸기</translation>
    </message>
    <message>
        <source>Not as it looked, but as the rules require. Check it against the picture.</source>
        <translation>보이는 대로가 아니라 규칙에 맞게 읽었습니다. 사진과 대조해 보세요.</translation>
    </message>
    <message>
        <source>Hard to read. Check it against the picture.</source>
        <translation>읽기 어려운 칸입니다. 사진과 대조해 보세요.</translation>
    </message>
    <message>
        <source>Read from this picture. Compare the two before you start.</source>
        <translation>이 사진에서 읽었습니다. 시작하기 전에 둘을 비교해 보세요.</translation>
    </message>
    <message>
        <source>Check the %1 ringed cells.</source>
        <translation>동그라미 친 %1칸을 확인하세요.</translation>
    </message>
    <message>
        <source>Check %1.</source>
        <translation>%1 칸을 확인하세요.</translation>
    </message>
    <message>
        <source>The rules changed %1.</source>
        <translation>%1 칸은 규칙에 맞게 고쳤습니다.</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>다음 불확실한 칸</translation>
    </message>
    <message>
        <source>S&amp;wap Clues and My Moves</source>
        <translation>단서와 내가 쓴 숫자 맞바꾸기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Adjust the Corners…</source>
        <translation>모서리 조정(&amp;A)…</translation>
    </message>
    <message>
        <source>Put the P&amp;icture Away</source>
        <translation>사진 치우기(&amp;I)</translation>
    </message>
    <message>
        <source>Count This Digit as a &amp;Clue</source>
        <translation>이 숫자를 단서로(&amp;C)</translation>
    </message>
    <message>
        <source>Count This Digit as &amp;My Move</source>
        <translation>이 숫자를 내가 쓴 숫자로(&amp;M)</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>고치기</translation>
    </message>
</context>
<context>
    <name>ninefold::PlayPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Chec&amp;k My Work</source>
        <translation>내 풀이 검사(&amp;K)</translation>
    </message>
    <message>
        <source>Go &amp;Back to My First Mistake</source>
        <translation>첫 실수로 돌아가기(&amp;B)</translation>
    </message>
    <message>
        <source>Go back to my first mistake</source>
        <translation>첫 실수로 돌아가기</translation>
    </message>
    <message>
        <source>Restart th&amp;e Game</source>
        <translation>게임 다시 시작(&amp;E)</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Find the wrong clue</source>
        <translation>틀린 단서 찾기</translation>
    </message>
    <message>
        <source>Play On From a Step</source>
        <translation>선택한 단계부터 이어 풀기</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>타이머가 멈춰 있습니다.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Paused. Click here or press P to go on.</source>
        <translation>일시 정지 중입니다. 계속하려면 여기를 클릭하거나 P 키를 누르세요.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>해답 여러 개</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>게임으로 돌아가기</translation>
    </message>
    <message>
        <source>Put Away the Hint or Path</source>
        <translation>힌트나 풀이 과정 치우기</translation>
    </message>
    <message>
        <source>%1 is a clue</source>
        <translation>%1: 단서입니다</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2단계</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Pick a digit on the pad, then click cells.</source>
        <translation>패드에서 숫자를 고른 다음 칸을 클릭하세요.</translation>
    </message>
    <message>
        <source>A&amp;nother Hint</source>
        <translation>다른 힌트(&amp;N)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>다른 힌트</translation>
    </message>
    <message>
        <source>&amp;All Steps Here</source>
        <translation>가능한 모든 단계(&amp;A)</translation>
    </message>
    <message>
        <source>All steps here</source>
        <translation>모든 단계</translation>
    </message>
    <message>
        <source>&amp;Logical Path to the Solution</source>
        <translation>해답까지의 논리 풀이 과정(&amp;L)</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>목록 닫기</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramAutosaver</name>
    <message>
        <source>Your code could not be kept: %1. Save it to a file.</source>
        <translation>코드를 보관하지 못했습니다: %1. 파일로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramDocument</name>
    <message>
        <source>Saved in its file</source>
        <translation>파일에 저장됨</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>보관되지 않음</translation>
    </message>
    <message>
        <source>Kept automatically</source>
        <translation>자동 보관됨</translation>
    </message>
    <message>
        <source>Kept, not yet saved</source>
        <translation>보관됨, 저장 전</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 파일을 저장하지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>%1 was changed in another program, and you have changed it here too.</source>
        <translation>%1 파일이 다른 프로그램에서 바뀌었고, 여기에서도 고친 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>파일 불러오기</translation>
    </message>
    <message>
        <source>Save Mine over It</source>
        <translation>내 코드로 덮어쓰기</translation>
    </message>
    <message>
        <source>Loaded the changed file</source>
        <translation>바뀐 파일을 불러왔습니다</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramOptions</name>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Hard Puzzles Too</source>
        <translation>어려운 퍼즐 포함</translation>
    </message>
    <message>
        <source>Recognise the Rules</source>
        <translation>규칙 자동 인식</translation>
    </message>
    <message>
        <source>Time Limit…</source>
        <translation>시간 제한…</translation>
    </message>
    <message>
        <source>%1, recognised</source>
        <translation>%1, 자동 인식</translation>
    </message>
    <message>
        <source>Any judge&apos;s rules</source>
        <translation>규칙 자동 인식</translation>
    </message>
    <message>
        <source>Time Limit</source>
        <translation>시간 제한</translation>
    </message>
    <message>
        <source>Seconds for each grid, or 0 for the judge&apos;s own limit:</source>
        <translation>퍼즐당 시간(초). 0이면 저지의 제한을 씁니다:</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramPage</name>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>&amp;Test It</source>
        <translation>테스트(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch It on My Puzzle</source>
        <translation>현재 퍼즐로 관찰(&amp;W)</translation>
    </message>
    <message>
        <source>Show Its Tr&amp;ee</source>
        <translation>트리 보기(&amp;E)</translation>
    </message>
    <message>
        <source>R&amp;ace It</source>
        <translation>경주시키기(&amp;A)</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>Back to the &amp;Mistake</source>
        <translation>실수한 곳으로(&amp;M)</translation>
    </message>
    <message>
        <source>Back to the mistake</source>
        <translation>실수한 곳으로</translation>
    </message>
    <message>
        <source>Open or paste</source>
        <translation>열기 또는 붙여넣기</translation>
    </message>
    <message>
        <source>&amp;Open a Program…</source>
        <translation>프로그램 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Program</source>
        <translation>프로그램 열기</translation>
    </message>
    <message>
        <source>&amp;Paste a Program</source>
        <translation>프로그램 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>The clipboard holds no Python, JavaScript, Java, C or C++ program.</source>
        <translation>클립보드에 Python, JavaScript, Java, C, C++ 프로그램이 없습니다.</translation>
    </message>
    <message>
        <source>Delete This Code</source>
        <translation>이 코드 삭제</translation>
    </message>
    <message>
        <source>Discard My Changes</source>
        <translation>변경 내용 버리기</translation>
    </message>
    <message>
        <source>Code pasted on %1</source>
        <translation>%1에 붙여넣은 코드</translation>
    </message>
    <message>
        <source>%1, edited on %2</source>
        <translation>%1, %2에 편집</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>다시 테스트</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>An executable has no source to show.</source>
        <translation>실행 파일은 보여 줄 소스가 없습니다.</translation>
    </message>
    <message>
        <source>Paste or drop your solver here.</source>
        <translation>풀이 코드를 여기에 붙여넣거나 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Changed since the test</source>
        <translation>테스트 뒤에 바뀜</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>테스트 중</translation>
    </message>
    <message>
        <source>Test your own solver</source>
        <translation>내 풀이 코드 테스트</translation>
    </message>
    <message>
        <source>Python, JavaScript, Java, C or C++, as it is: for LeetCode, Baekjoon or a course. Ninefold finds a small grid that it gets wrong, and shows the line.</source>
        <translation>LeetCode, 백준, 수업 과제용 Python, JavaScript, Java, C, C++ 코드를 고치지 않고 그대로 쓰세요. Ninefold가 간단한 반례를 찾아 문제가 되는 줄을 보여 줍니다.</translation>
    </message>
    <message>
        <source>It runs on this computer with your own rights, so test only a program that you trust.</source>
        <translation>이 컴퓨터에서 사용자 권한으로 실행되므로 신뢰하는 프로그램만 테스트하세요.</translation>
    </message>
    <message>
        <source>Watch on my puzzle</source>
        <translation>현재 퍼즐로 관찰</translation>
    </message>
    <message>
        <source>Show the tree</source>
        <translation>트리 보기</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramPanel</name>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>What was printed</source>
        <translation>출력 내용</translation>
    </message>
    <message numerus="yes">
        <source>Variables in %1, %n calls deep</source>
        <translation>
            <numerusform>%1의 변수, 호출 깊이 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Variables in %1</source>
        <translation>%1의 변수</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>변수</translation>
    </message>
</context>
<context>
    <name>ninefold::ProgramTester</name>
    <message>
        <source>Grid %1 of %2</source>
        <translation>퍼즐 %2개 중 %1번째</translation>
    </message>
    <message>
        <source>Looking for the faulty line…</source>
        <translation>문제가 되는 줄을 찾는 중…</translation>
    </message>
    <message>
        <source>Timing it on harder grids…</source>
        <translation>더 어려운 퍼즐로 시간을 재는 중…</translation>
    </message>
    <message>
        <source>Steps so far: %1. Stop shows them.</source>
        <translation>지금까지 %1단계입니다. 중지하면 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
</context>
<context>
    <name>ninefold::QueuePane</name>
    <message>
        <source>Queue of arcs</source>
        <translation>아크 큐</translation>
    </message>
    <message>
        <source>Skip arcs that change nothing</source>
        <translation>변화 없는 아크 건너뛰기</translation>
    </message>
    <message>
        <source>Taken: %1, which removes %2.</source>
        <translation>꺼낸 아크: %1. %2 값을 지웁니다.</translation>
    </message>
    <message>
        <source>Taken: %1, which changes nothing.</source>
        <translation>꺼낸 아크: %1. 변화가 없습니다.</translation>
    </message>
    <message>
        <source>Next line takes these arcs one by one.</source>
        <translation>다음 줄을 누르면 이 아크를 하나씩 꺼냅니다.</translation>
    </message>
    <message>
        <source>AC-3 runs again after the next placement.</source>
        <translation>AC-3는 다음 숫자를 놓은 뒤에 다시 실행됩니다.</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>대기 중: %1개</translation>
    </message>
</context>
<context>
    <name>ninefold::RaceChart</name>
    <message>
        <source>Steps and placements of each strategy</source>
        <translation>전략별 단계 수와 배치 횟수</translation>
    </message>
    <message>
        <source>solved in 1 step</source>
        <translation>1단계 만에 해결</translation>
    </message>
    <message numerus="yes">
        <source>solved in %1 steps</source>
        <translation>
            <numerusform>%1단계 만에 해결</numerusform>
        </translation>
    </message>
    <message>
        <source>no solution, after 1 step</source>
        <translation>1단계 후 해답 없음</translation>
    </message>
    <message numerus="yes">
        <source>no solution, after %1 steps</source>
        <translation>
            <numerusform>%1단계 후 해답 없음</numerusform>
        </translation>
    </message>
    <message>
        <source>cut off after 1 step</source>
        <translation>1단계 후 중단</translation>
    </message>
    <message numerus="yes">
        <source>cut off after %1 steps</source>
        <translation>
            <numerusform>%1단계 후 중단</numerusform>
        </translation>
    </message>
    <message>
        <source>1 placement</source>
        <translation>배치 1회</translation>
    </message>
    <message numerus="yes">
        <source>%1 placements</source>
        <translation>
            <numerusform>배치 %1회</numerusform>
        </translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>로그 눈금</translation>
    </message>
    <message numerus="yes">
        <source>%1 steps so far</source>
        <translation>
            <numerusform>지금까지 %1단계</numerusform>
        </translation>
    </message>
    <message>
        <source>1 step so far</source>
        <translation>지금까지 1단계</translation>
    </message>
</context>
<context>
    <name>ninefold::RaceView</name>
    <message>
        <source>Race of four strategies</source>
        <translation>네 전략의 경주</translation>
    </message>
    <message>
        <source>Four strategies, one puzzle, one clock</source>
        <translation>네 전략, 같은 퍼즐, 같은 시계</translation>
    </message>
    <message>
        <source>Strategy in lane %1</source>
        <translation>%1번 레인의 전략</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>이 퍼즐</translation>
    </message>
    <message>
        <source>Collection (%1)</source>
        <translation>모음집 (%1)</translation>
    </message>
    <message>
        <source>Four strategies, many puzzles</source>
        <translation>네 가지 전략, 여러 퍼즐</translation>
    </message>
</context>
<context>
    <name>ninefold::RangeDialog</name>
    <message>
        <source>Steps as Slides</source>
        <translation>단계별 슬라이드</translation>
    </message>
    <message>
        <source>A PDF with one slide a step, up to %1.</source>
        <translation>한 단계에 한 장씩, 최대 %1장의 슬라이드를 PDF로 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;From step:</source>
        <translation>시작 단계(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To step:</source>
        <translation>끝 단계(&amp;T):</translation>
    </message>
</context>
<context>
    <name>ninefold::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>최근 파일 없음</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ninefold::ReplayPage</name>
    <message>
        <source>Back to one search</source>
        <translation>단일 탐색으로</translation>
    </message>
    <message>
        <source>Save Steps as Sli&amp;des…</source>
        <translation>단계를 슬라이드로 저장(&amp;D)…</translation>
    </message>
    <message>
        <source>steps.pdf</source>
        <translation>단계.pdf</translation>
    </message>
    <message>
        <source>R&amp;ace the Strategies</source>
        <translation>전략 경주(&amp;A)</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>자세히(&amp;D)</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>자세히 보기</translation>
    </message>
    <message>
        <source>&amp;Jump to</source>
        <translation>이동(&amp;J)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>간단히 보기</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>재생 닫기</translation>
    </message>
    <message>
        <source>All four have finished.</source>
        <translation>넷 모두 끝났습니다.</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>실행 중입니다.</translation>
    </message>
    <message>
        <source>Back to my code</source>
        <translation>내 코드로</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>내보내기(&amp;X)</translation>
    </message>
</context>
<context>
    <name>ninefold::ResultCard</name>
    <message>
        <source>Solved</source>
        <translation>풀이 완료</translation>
    </message>
</context>
<context>
    <name>ninefold::Saver</name>
    <message>
        <source>Nothing was written: %1 is this puzzle&apos;s own file, which only Save changes. Choose another name.</source>
        <translation>저장하지 않았습니다. %1 파일은 이 퍼즐의 원본 파일이어서 ‘저장’으로만 바꿀 수 있습니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>Nothing was written: %1 is the open collection, and its other puzzles would be lost. Choose another name.</source>
        <translation>저장하지 않았습니다. %1 파일은 열려 있는 모음집이어서 다른 퍼즐이 사라지게 됩니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>Nothing was written: Ninefold keeps Your Puzzles in that folder. Choose another.</source>
        <translation>저장하지 않았습니다. 그 폴더는 Ninefold가 ‘내 퍼즐’을 보관하는 곳입니다. 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Nothing was saved: another program has changed %1 since it was opened.</source>
        <translation>저장하지 않았습니다. %1 파일을 연 뒤에 다른 프로그램이 내용을 바꿨습니다.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>따로 저장…</translation>
    </message>
    <message>
        <source>Overwrite It</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Could not save %1: %2. Nothing on disk was changed.</source>
        <translation>%1 파일을 저장하지 못했습니다: %2. 디스크의 내용은 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>Saved your own moves in %1</source>
        <translation>직접 둔 수를 %1에 저장했습니다</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>some of its details, such as the title</source>
        <translation>제목 같은 일부 정보</translation>
    </message>
    <message>
        <source>%1 has the clues, but its format cannot hold these: %2. To keep them, save a .ninefold file. To get the solution as text, copy the board.</source>
        <translation>%1 파일에 단서는 있지만, 이 형식에는 다음을 담을 수 없습니다: %2. 남기려면 .ninefold 파일로 저장하세요. 해답을 텍스트로 얻으려면 보드를 복사하세요.</translation>
    </message>
    <message>
        <source>Save never changes a collection, so this puzzle needs a file of its own.</source>
        <translation>저장은 모음집을 바꾸지 않으므로 이 퍼즐에는 별도의 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>Writing over %1 would lose part of that file, so the puzzle needs a .ninefold file.</source>
        <translation>%1 파일을 덮어쓰면 내용 일부를 잃게 되므로 .ninefold 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2, so the puzzle needs a .ninefold file.</source>
        <translation>%1 파일에는 %2을(를) 담을 수 없으므로 .ninefold 파일이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::ScanView</name>
    <message>
        <source>The picture, straightened</source>
        <translation>반듯하게 편 사진</translation>
    </message>
</context>
<context>
    <name>ninefold::Session</name>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation>보드 지우기</translation>
    </message>
    <message>
        <source>Could not open %1: %2.</source>
        <translation>%1 파일을 열지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>Another window has changed or deleted that puzzle. Please choose again.</source>
        <translation>다른 창에서 그 퍼즐을 바꾸거나 삭제했습니다. 다시 선택하세요.</translation>
    </message>
    <message>
        <source>Ninefold will close when this is finished or cancelled.</source>
        <translation>이 작업이 끝나거나 취소되면 Ninefold가 닫힙니다.</translation>
    </message>
    <message>
        <source>Stay Open</source>
        <translation>닫지 않기</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted, so it is no longer among the recent files.</source>
        <translation>%1 파일이 이동되거나 삭제되어 최근 파일에서 뺐습니다.</translation>
    </message>
    <message>
        <source>Could not open %1, line %2: %3.</source>
        <translation>%1 파일을 열지 못했습니다. %2번째 줄: %3.</translation>
    </message>
    <message>
        <source>Nothing was pasted. Line %1: %2.</source>
        <translation>붙여넣지 못했습니다. %1번째 줄: %2.</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>붙여넣지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>Reading page %1 of %2…</source>
        <translation>%2쪽 중 %1쪽 읽는 중…</translation>
    </message>
    <message>
        <source>Reading was cancelled. These are the puzzles found until then.</source>
        <translation>읽기를 취소했습니다. 그때까지 찾은 퍼즐입니다.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>읽기를 취소했습니다.</translation>
    </message>
    <message>
        <source>Mark Its Corners…</source>
        <translation>꼭짓점 지정…</translation>
    </message>
    <message>
        <source>This is the puzzle as you left it.</source>
        <translation>지난번에 하던 그대로의 퍼즐입니다.</translation>
    </message>
    <message>
        <source>This is the puzzle as you left it, with changes that its file does not have.</source>
        <translation>지난번에 하던 그대로의 퍼즐이며, 파일에 저장되지 않은 변경 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Start It Afresh</source>
        <translation>새로 시작</translation>
    </message>
    <message>
        <source>Open the File as Saved</source>
        <translation>저장된 대로 열기</translation>
    </message>
    <message>
        <source>%1 has changed since this puzzle was opened from it or saved.</source>
        <translation>이 퍼즐을 열거나 저장한 뒤에 %1 파일이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Open the File</source>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>Your puzzle is here, but its collection %1 could not be opened: %2.</source>
        <translation>퍼즐은 불러왔지만 이 퍼즐이 속한 %1 모음집은 열지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>That puzzle is open in another window, so it was not deleted.</source>
        <translation>그 퍼즐은 다른 창에 열려 있어 삭제하지 않았습니다.</translation>
    </message>
    <message>
        <source>pasted-puzzles</source>
        <translation>붙여넣은-퍼즐</translation>
    </message>
    <message>
        <source>Reading what was pasted…</source>
        <translation>붙여 넣은 내용을 읽는 중…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 읽는 중…</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>참고: %1.</translation>
    </message>
    <message>
        <source>Your earlier work on this could not be read: %1. Its file is %2.</source>
        <translation>이 퍼즐의 이전 진행 내용을 읽지 못했습니다: %1. 파일 위치: %2.</translation>
    </message>
    <message>
        <source>You have already solved this puzzle.</source>
        <translation>이미 푼 퍼즐입니다.</translation>
    </message>
    <message>
        <source>You have already begun this puzzle.</source>
        <translation>이미 시작한 퍼즐입니다.</translation>
    </message>
    <message>
        <source>Resume It</source>
        <translation>이어서 풀기</translation>
    </message>
    <message>
        <source>Your puzzle is here, but the others that were pasted with it could not be read: %1.</source>
        <translation>퍼즐은 그대로 있지만, 함께 붙여 넣은 다른 퍼즐은 읽지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Read It as Classic</source>
        <translation>일반 스도쿠로 읽기</translation>
    </message>
    <message>
        <source>Open It in My Code</source>
        <translation>내 코드에서 열기</translation>
    </message>
    <message>
        <source>Read It by Hand…</source>
        <translation>직접 읽기…</translation>
    </message>
</context>
<context>
    <name>ninefold::SettingPane</name>
    <message>
        <source>Set a &amp;Puzzle</source>
        <translation>퍼즐 만들기(&amp;P)</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>모양 그리기</translation>
    </message>
    <message>
        <source>Change clues</source>
        <translation>단서 바꾸기</translation>
    </message>
    <message>
        <source>Add the Cell to the Shape, or Take It Out</source>
        <translation>칸을 모양에 넣거나 빼기</translation>
    </message>
    <message>
        <source>Clear the shape</source>
        <translation>모양 지우기</translation>
    </message>
    <message>
        <source>Remove spare clues</source>
        <translation>남는 단서 없애기</translation>
    </message>
    <message>
        <source>Remove Spare Clues</source>
        <translation>남는 단서 없애기</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2에 %1</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>모든 난이도</translation>
    </message>
    <message>
        <source>Fill the Shape</source>
        <translation>모양 채우기</translation>
    </message>
    <message>
        <source>Part of the shape.</source>
        <translation>모양의 일부입니다.</translation>
    </message>
    <message>
        <source>This clue could go.</source>
        <translation>이 단서는 없애도 됩니다.</translation>
    </message>
    <message>
        <source>With %1 here, there is one solution.</source>
        <translation>이 칸이 %1이면 해답이 하나가 됩니다.</translation>
    </message>
    <message>
        <source>No puzzle of this shape and level turned up. Try another level, or change the shape.</source>
        <translation>이 모양과 난이도의 퍼즐을 찾지 못했습니다. 다른 난이도를 고르거나 모양을 바꿔 보세요.</translation>
    </message>
    <message>
        <source>No puzzle of this shape turned up, and it may have none. Add cells, or spread them out.</source>
        <translation>이 모양의 퍼즐을 찾지 못했으며, 없을 수도 있습니다. 칸을 더하거나 넓게 퍼뜨려 보세요.</translation>
    </message>
    <message>
        <source>Click or drag over the cells that are to have clues. You have %1, and need at least 17.</source>
        <translation>단서를 넣을 칸을 클릭하거나 드래그하세요. 지금 %1칸이며 17칸 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Two empty rows or columns run through the same boxes, so this shape has no puzzle. Add a cell to one of them.</source>
        <translation>빈 행이나 열 두 개가 같은 박스들을 지나므로 이 모양에는 퍼즐이 없습니다. 그중 하나에 칸을 더하세요.</translation>
    </message>
    <message>
        <source>The shape has %1 cells.</source>
        <translation>모양은 %1칸입니다.</translation>
    </message>
    <message>
        <source>Looking for digits…</source>
        <translation>숫자를 찾는 중…</translation>
    </message>
    <message>
        <source>Click a small digit to make it a clue. A circled one leaves exactly one solution.</source>
        <translation>작은 숫자를 클릭하면 단서가 됩니다. 동그라미 친 숫자는 해답을 하나만 남깁니다.</translation>
    </message>
    <message>
        <source>Click a small digit to make it a clue. Each leaves a solution, but none yet leaves only one.</source>
        <translation>작은 숫자를 클릭하면 단서가 됩니다. 모두 해답을 남기지만, 하나만 남기는 숫자는 아직 없습니다.</translation>
    </message>
    <message>
        <source>No clue can go, as long as the pattern keeps its symmetry.</source>
        <translation>대칭을 유지하는 한 없앨 수 있는 단서가 없습니다.</translation>
    </message>
    <message>
        <source>Each ringed clue could go, though perhaps not all of them together.</source>
        <translation>동그라미 친 단서는 각각 없앨 수 있지만, 모두 함께 없애지는 못할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>다른 것으로</translation>
    </message>
    <message>
        <source>Fill the shape</source>
        <translation>모양 채우기</translation>
    </message>
    <message>
        <source>Stop setting</source>
        <translation>만들기 끝내기</translation>
    </message>
</context>
<context>
    <name>ninefold::ShareDialog</name>
    <message>
        <source>The clues</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>The clues and the solution</source>
        <translation>단서와 해</translation>
    </message>
    <message>
        <source>The clues and my moves</source>
        <translation>단서와 내 풀이</translation>
    </message>
    <message>
        <source>All digits on the board</source>
        <translation>보드의 모든 숫자</translation>
    </message>
    <message>
        <source>&amp;Include:</source>
        <translation>포함(&amp;I):</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Puzzles so far: %1. The rest will be waited for.</source>
        <translation>지금까지 퍼즐 %1개입니다. 나머지도 준비될 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>퍼즐: %1개</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>형식(&amp;F):</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDF로 저장(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>This format leaves out the %1.</source>
        <translation>이 형식에서 빠지는 것: %1.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사했습니다</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>이 링크는 QR 코드에 담기에는 너무 깁니다.</translation>
    </message>
    <message>
        <source>This build of Ninefold makes no QR codes.</source>
        <translation>이 Ninefold 빌드는 QR 코드를 만들지 못합니다.</translation>
    </message>
    <message>
        <source>Print, PDF</source>
        <translation>인쇄, PDF</translation>
    </message>
</context>
<context>
    <name>ninefold::SheetForm</name>
    <message>
        <source>Add the le&amp;vel and the date</source>
        <translation>난이도와 날짜 넣기(&amp;V)</translation>
    </message>
    <message>
        <source>Add the &amp;solutions</source>
        <translation>해답 넣기(&amp;S)</translation>
    </message>
    <message>
        <source>Puzzles a pa&amp;ge:</source>
        <translation>페이지당 퍼즐 수(&amp;G):</translation>
    </message>
    <message>
        <source>&amp;Heading:</source>
        <translation>머리글(&amp;H):</translation>
    </message>
    <message>
        <source>They start on a page of their own.</source>
        <translation>해답은 새 페이지에서 시작합니다.</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>용지(&amp;E):</translation>
    </message>
    <message>
        <source>Add a &amp;QR code for a phone</source>
        <translation>휴대전화용 QR 코드 추가(&amp;Q)</translation>
    </message>
    <message>
        <source>It opens the clues at Sudoku Exchange.</source>
        <translation>Sudoku Exchange에서 단서를 엽니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::SourceBox</name>
    <message>
        <source>Strategy</source>
        <translation>전략</translation>
    </message>
    <message>
        <source>Like a person</source>
        <translation>사람처럼</translation>
    </message>
</context>
<context>
    <name>ninefold::SourceEditor</name>
    <message>
        <source>Your source code</source>
        <translation>내 소스 코드</translation>
    </message>
</context>
<context>
    <name>ninefold::StackModel</name>
    <message>
        <source>Level %1: %2 %3. Entered at step %4.</source>
        <translation>깊이 %1: %2 %3. %4단계에서 진입했습니다.</translation>
    </message>
    <message>
        <source>Still to try: %1.</source>
        <translation>남은 숫자: %1.</translation>
    </message>
    <message>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 거부</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>%1 지움</translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>%1 시도</translation>
    </message>
</context>
<context>
    <name>ninefold::StackPane</name>
    <message>
        <source>Call stack</source>
        <translation>호출 스택</translation>
    </message>
</context>
<context>
    <name>ninefold::StartPane</name>
    <message>
        <source>Continue</source>
        <translation>이어서 하기</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Play a new one</source>
        <translation>새 퍼즐 풀기</translation>
    </message>
    <message>
        <source>See how it is done</source>
        <translation>푸는 방법 보기</translation>
    </message>
</context>
<context>
    <name>ninefold::StepTree</name>
    <message>
        <source>All steps here</source>
        <translation>모든 단계</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ninefold::StrategySwitches</name>
    <message>
        <source>Next cell</source>
        <translation>다음 칸</translation>
    </message>
    <message>
        <source>Digit order</source>
        <translation>숫자 순서</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>내다보기</translation>
    </message>
</context>
<context>
    <name>ninefold::TechniqueDialog</name>
    <message>
        <source>Practise a Technique</source>
        <translation>기법 연습</translation>
    </message>
    <message>
        <source>&amp;Practise It</source>
        <translation>연습하기(&amp;P)</translation>
    </message>
    <message>
        <source>Techniques, the easiest first</source>
        <translation>기법, 쉬운 순서</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>예시</translation>
    </message>
</context>
<context>
    <name>ninefold::TextScaler</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
</context>
<context>
    <name>ninefold::TimelineView</name>
    <message>
        <source>%1, placed at step %2, is still on the board.</source>
        <translation>%2단계에서 놓은 %1 배치는 아직 보드에 있습니다.</translation>
    </message>
    <message>
        <source>%1  ·  Up and Down pick a node, Return goes to it</source>
        <translation>%1  ·  ↑ ↓ 노드 선택, Enter 이동</translation>
    </message>
    <message>
        <source>%1  ·  scroll to zoom, drag to pan, click to go there</source>
        <translation>%1  ·  스크롤로 확대/축소, 드래그로 밀기, 클릭으로 이동</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>%1~%2단계</translation>
    </message>
    <message>
        <source>Timeline of the search</source>
        <translation>탐색 타임라인</translation>
    </message>
</context>
<context>
    <name>ninefold::ToolBar</name>
    <message>
        <source>Tool bar</source>
        <translation>도구 모음</translation>
    </message>
</context>
<context>
    <name>ninefold::TransportActions</name>
    <message>
        <source>Back to the &amp;Clues</source>
        <translation>처음 단서로(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>실행/일시 정지(&amp;R)</translation>
    </message>
    <message>
        <source>On to the &amp;Last Step</source>
        <translation>마지막 단계로(&amp;L)</translation>
    </message>
    <message>
        <source>Run Bac&amp;kwards</source>
        <translation>거꾸로 실행(&amp;K)</translation>
    </message>
    <message>
        <source>Go &amp;to Step…</source>
        <translation>단계로 이동(&amp;T)…</translation>
    </message>
    <message>
        <source>Go to Step</source>
        <translation>단계로 이동</translation>
    </message>
    <message>
        <source>Step number:</source>
        <translation>단계 번호:</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>더 빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>더 느리게(&amp;S)</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>속도(&amp;E)</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>최고 속도</translation>
    </message>
    <message>
        <source>%1 million steps/s</source>
        <translation>초당 %1백만 단계</translation>
    </message>
    <message>
        <source>A step every %1 s</source>
        <translation>%1초에 한 단계</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1단계/초</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>자동(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ninefold::TransportBar</name>
    <message>
        <source>Progress of the jump</source>
        <translation>이동 진행률</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2단계</translation>
    </message>
    <message>
        <source>Step %1 of at least %2</source>
        <translation>%1 / 최소 %2단계</translation>
    </message>
    <message>
        <source>Position in the run</source>
        <translation>실행 위치</translation>
    </message>
    <message>
        <source>Searching ahead: %1 steps so far</source>
        <translation>앞서 탐색 중: 지금까지 %1단계</translation>
    </message>
    <message>
        <source>Automatic, %1 s left</source>
        <translation>자동, %1초 남음</translation>
    </message>
    <message>
        <source>Automatic speed</source>
        <translation>자동 속도</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
</context>
<context>
    <name>ninefold::TreePane</name>
    <message>
        <source>Hide the Timeline&apos;s F&amp;uture</source>
        <translation>타임라인의 이후 단계 숨기기(&amp;U)</translation>
    </message>
    <message>
        <source>Save the &amp;Tree as an Image…</source>
        <translation>트리를 이미지로 저장(&amp;T)…</translation>
    </message>
    <message>
        <source>search-tree.png</source>
        <translation>탐색-트리.png</translation>
    </message>
    <message>
        <source>Zoom the Tree In</source>
        <translation>트리 확대</translation>
    </message>
    <message>
        <source>Zoom the Tree Out</source>
        <translation>트리 축소</translation>
    </message>
    <message>
        <source>Show the Whole Run</source>
        <translation>전체 실행 보기</translation>
    </message>
    <message>
        <source>Pan the Tree Left</source>
        <translation>트리를 왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Pan the Tree Right</source>
        <translation>트리를 오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>트리</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Fold again</source>
        <translation>다시 접기</translation>
    </message>
</context>
<context>
    <name>ninefold::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>탐색 트리</translation>
    </message>
    <message>
        <source>Forced digits, from %1 on. Click to unfold them.</source>
        <translation>%1부터 이어지는 확정 숫자입니다. 클릭하면 펼쳐집니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 failed after %2 placements. Click to unfold them.</source>
        <translation>
            <numerusform>%1 배치는 %2번 놓은 끝에 실패했습니다. 클릭하면 펼쳐집니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not been tried yet. Click to go there.</source>
        <translation>%1 배치는 아직 시도하지 않았습니다. 클릭하면 그곳으로 갑니다.</translation>
    </message>
    <message>
        <source>%1, at step %2. Click to go there.</source>
        <translation>%1, %2단계. 클릭하면 그곳으로 갑니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::WatchBoard</name>
    <message>
        <source>&amp;Heat Map</source>
        <translation>히트맵(&amp;H)</translation>
    </message>
    <message>
        <source>Breakpo&amp;int on the Cell</source>
        <translation>이 칸에 중단점(&amp;I)</translation>
    </message>
    <message>
        <source>Re&amp;move All Breakpoints</source>
        <translation>모든 중단점 제거(&amp;M)</translation>
    </message>
    <message>
        <source>%1 holds a clue, so the search never stops there. Select an empty cell for a breakpoint.</source>
        <translation>%1 칸에는 단서가 있어 탐색이 멈추지 않습니다. 중단점을 둘 빈칸을 선택하세요.</translation>
    </message>
    <message>
        <source>Breakpoint. %1</source>
        <translation>중단점입니다. %1</translation>
    </message>
    <message>
        <source>&amp;Breakpoints</source>
        <translation>중단점(&amp;B)</translation>
    </message>
    <message>
        <source>Select to the Left</source>
        <translation>왼쪽 칸 선택</translation>
    </message>
    <message>
        <source>Select to the Right</source>
        <translation>오른쪽 칸 선택</translation>
    </message>
    <message>
        <source>Select Above</source>
        <translation>위 칸 선택</translation>
    </message>
    <message>
        <source>Select Below</source>
        <translation>아래 칸 선택</translation>
    </message>
    <message>
        <source>What F&amp;its Each Cell</source>
        <translation>각 칸의 후보(&amp;I)</translation>
    </message>
</context>
<context>
    <name>ninefold::WatchPanel</name>
    <message>
        <source>Watch that one</source>
        <translation>그 전략 보기</translation>
    </message>
</context>
<context>
    <name>ninefold::WorksheetDialog</name>
    <message>
        <source>New Worksheet</source>
        <translation>새 문제지</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>난이도(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Number of puzzles:</source>
        <translation>퍼즐 수(&amp;N):</translation>
    </message>
    <message>
        <source>S&amp;ymmetry:</source>
        <translation>대칭(&amp;Y):</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDF로 저장(&amp;D)…</translation>
    </message>
    <message>
        <source>No harder level</source>
        <translation>난이도를 올리지 않음</translation>
    </message>
    <message>
        <source>Rising &amp;to:</source>
        <translation>점점 어렵게(&amp;T):</translation>
    </message>
</context>
<context>
    <name>ninefold::WrongDigitMarker</name>
    <message>
        <source>&amp;Mark Wrong Digits at Once</source>
        <translation>틀린 숫자 바로 표시(&amp;M)</translation>
    </message>
    <message>
        <source>This entry is wrong.</source>
        <translation>기입한 이 숫자는 틀렸습니다.</translation>
    </message>
</context>
<context>
    <name>ninefold::YourPuzzlesDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>삭제 취소(&amp;U)</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>내 퍼즐</translation>
    </message>
    <message>
        <source>Puzzles kept: %1</source>
        <translation>보관된 퍼즐: %1개</translation>
    </message>
    <message>
        <source>Each puzzle that you type, paste or play is kept here by itself.</source>
        <translation>입력하거나 붙여넣거나 푼 퍼즐은 여기에 자동으로 보관됩니다.</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Search by title, level or day</source>
        <translation>제목, 난이도, 날짜로 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>푸는 중</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>풀이 완료</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>The puzzle&apos;s title:</source>
        <translation>퍼즐 제목:</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>검색 중…</translation>
    </message>
    <message>
        <source>Puzzles found: %1</source>
        <translation>찾은 퍼즐: %1개</translation>
    </message>
</context>
</TS>
