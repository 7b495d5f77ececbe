<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Marblewise</source>
        <translation>关于 Marblewise</translation>
    </message>
    <message>
        <source>Plays Zuma and Ball Sort, finds the shortest solution, and proves that it is the shortest.</source>
        <translation>游玩祖玛和彩球排序，找出最短解，并证明它确实最短。</translation>
    </message>
    <message>
        <source>The Spanish and Chinese texts are model-translated.</source>
        <translation>西班牙语和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt, OpenCV, libexif, libpng, libwebp and giflib.</source>
        <translation>以 MIT 许可证发布的自由软件。使用 Qt、OpenCV、libexif、libpng、libwebp 和 giflib 构建。</translation>
    </message>
</context>
<context>
    <name>AnimatedRow</name>
    <message>
        <source>Hand</source>
        <translation>手牌</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1，%2 秒</translation>
    </message>
</context>
<context>
    <name>ArcDiagram</name>
    <message>
        <source>An arc joins the balls that vanish together, and shows how many of them came from the hand. Those are ringed, with the number of their move.</source>
        <translation>弧线连接同时消除的球，并标出其中有几个来自手牌。这些球带有圆环，并标有所在的步数。</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>The player&apos;s game: won in %1</source>
        <translation>玩家的对局：%1获胜</translation>
    </message>
    <message>
        <source>The player&apos;s game: not finished after %1</source>
        <translation>玩家的对局：%1后尚未完成</translation>
    </message>
    <message>
        <source>The player&apos;s game: lost after %1</source>
        <translation>玩家的对局：%1后失败</translation>
    </message>
    <message>
        <source>After %1 by the player – %2</source>
        <translation>玩家走了 %1之后：%2</translation>
    </message>
    <message>
        <source>%1 in all: %2 by the player, and then the shortest way on</source>
        <translation>共 %1：玩家走了 %2 步，其后为最短走法</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Answers, and the states that each method met</source>
        <translation>各方法的答案及其遇到的状态数</translation>
    </message>
    <message>
        <source>A*’s estimate along a shortest solution</source>
        <translation>A* 沿一个最短解的估价</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估价</translation>
    </message>
    <message>
        <source>true distance</source>
        <translation>实际距离</translation>
    </message>
    <message>
        <source>moves played</source>
        <translation>已走步数</translation>
    </message>
</context>
<context>
    <name>CoachNotes</name>
    <message>
        <source>Back to the last winning position</source>
        <translation>回到最后一个可赢的局面</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>黄绿色</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>蓝绿色</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>淡紫色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>品红色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>5 red</comment>
        <translation>%1 个%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>5 of A</comment>
        <translation>%1 个 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>浅蓝色</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>浅绿色</translation>
    </message>
    <message>
        <source>light pink</source>
        <translation>浅粉色</translation>
    </message>
    <message>
        <source>light orange</source>
        <translation>浅橙色</translation>
    </message>
    <message>
        <source>dark green</source>
        <translation>深绿色</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>深蓝色</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>深红色</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>橄榄色</translation>
    </message>
    <message>
        <source>beige</source>
        <translation>米色</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>绿松石色</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>purple P</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>ColoursDialog</name>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Click a ball to change its colour, and type its name beside it. The letter on the right is its key.</source>
        <translation>点击球可更改颜色，在旁边输入名称。右侧的字母是它的按键。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Copy puzzle</source>
        <translation>复制谜题</translation>
    </message>
    <message>
        <source>Copy solution</source>
        <translation>复制解法</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Levels…</source>
        <translation>关卡…</translation>
    </message>
    <message>
        <source>New puzzle…</source>
        <translation>新谜题…</translation>
    </message>
    <message>
        <source>Live verdict</source>
        <translation>实时判定</translation>
    </message>
    <message>
        <source>Move map</source>
        <translation>走法地图</translation>
    </message>
    <message>
        <source>Show spoilers</source>
        <translation>显示剧透</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Marblewise</source>
        <translation>关于 Marblewise</translation>
    </message>
    <message>
        <source>Zuma</source>
        <translation>祖玛</translation>
    </message>
    <message>
        <source>Ball Sort</source>
        <translation>彩球排序</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Connect phone…</source>
        <translation>连接手机…</translation>
    </message>
    <message>
        <source>Symbols on balls</source>
        <translation>球上显示符号</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Change or name colours…</source>
        <translation>更改或命名颜色…</translation>
    </message>
    <message>
        <source>Study…</source>
        <translation>研习…</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Back to play</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>上一条变化</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一条变化</translation>
    </message>
    <message>
        <source>Make this my first line</source>
        <translation>设为我的第一条变化</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>删除这条变化</translation>
    </message>
    <message>
        <source>Mine beside the shortest…</source>
        <translation>与最短解对照…</translation>
    </message>
</context>
<context>
    <name>DataErrorsCard</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>Drop to open</source>
        <translation>松开即可打开</translation>
    </message>
</context>
<context>
    <name>EditingCard</name>
    <message>
        <source>Editing</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>EndBanner</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>达到标准步数</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助了提示</translation>
    </message>
    <message>
        <source>Streak %1: copy</source>
        <translation>连续 %1 天：复制</translation>
    </message>
</context>
<context>
    <name>ExamplesMenu</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A first cascade</source>
        <translation>第一次连锁</translation>
    </message>
    <message>
        <source>Split a pair</source>
        <translation>拆开一对</translation>
    </message>
    <message>
        <source>A colour that the row lacks</source>
        <translation>球列中没有的颜色</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>64 balls</source>
        <translation>64 个球</translation>
    </message>
    <message>
        <source>Ball Sort: four colours</source>
        <translation>彩球排序：四种颜色</translation>
    </message>
    <message>
        <source>Ball Sort: needs an extra tube</source>
        <translation>彩球排序：需要加一根试管</translation>
    </message>
    <message>
        <source>Water Sort: 15 tubes</source>
        <translation>倒水排序：15 根试管</translation>
    </message>
    <message>
        <source>Water Sort: special tubes</source>
        <translation>倒水排序：特殊试管</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>A program that inserts only beside the ball’s own colour</source>
        <translation>只在同色球旁插入的程序</translation>
    </message>
    <message>
        <source>A program that drops hand colours that the row lacks</source>
        <translation>丢弃球列中没有的手牌颜色的程序</translation>
    </message>
    <message>
        <source>An A* search that estimates 2 for each single and 1 for each pair</source>
        <translation>按单球 2、一对 1 估价的 A* 搜索</translation>
    </message>
    <message>
        <source>%1 may or may not miss it: that is not known yet.</source>
        <extracomment>%1 is a kind of program, such as &quot;A program that drops hand colours that the row lacks&quot;.</extracomment>
        <translation>%1是否会出错，目前尚不清楚。</translation>
    </message>
    <message>
        <source>%1 would find no solution.</source>
        <translation>%1会找不到解。</translation>
    </message>
    <message>
        <source>%1 overestimates, and can give %2 instead of %3.</source>
        <translation>%1会高估，可能得出 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>%1 would give %2 instead of %3.</source>
        <translation>%1会得出 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>splits a pair</source>
        <translation>拆开一对</translation>
    </message>
    <message>
        <source>spacer</source>
        <translation>隔离球</translation>
    </message>
    <message>
        <source>cascade of %1</source>
        <translation>%1 连锁</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the labels of a move</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>None of the usual shortcuts would miss this answer.</source>
        <translation>常见的捷径都不会漏掉这个答案。</translation>
    </message>
    <message>
        <source>No one colour is to blame by its count: however the hand is played, some balls stay.</source>
        <translation>原因不在某种颜色的数量：无论怎样出球，总会有球剩下。</translation>
    </message>
    <message>
        <source>No extra balls solve it within the hand’s limit of %1.</source>
        <translation>在手牌上限 %1 个之内，加球也无法解开。</translation>
    </message>
    <message>
        <source>Which extra balls would solve it is not known yet.</source>
        <translation>加哪些球能解开，目前尚不清楚。</translation>
    </message>
    <message numerus="yes">
        <source>It can be solved with %n more ball(s) in the hand: %1.</source>
        <translation>
            <numerusform>手中再加 %n 个球即可解开：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>再少就不行。</translation>
    </message>
    <message>
        <source>Whether fewer would do is not known.</source>
        <translation>更少是否可行尚不清楚。</translation>
    </message>
    <message>
        <source>No moves make the row any shorter.</source>
        <translation>任何走法都不能让球列变短。</translation>
    </message>
    <message>
        <source>Whether any moves make the row shorter is not known yet.</source>
        <translation>是否有走法能让球列变短，目前尚不清楚。</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n 个球</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best you can do: %n move(s) leave %1.</source>
        <translation>
            <numerusform>最好的结果：%n 步后剩 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best found, not proved: %n move(s) leave %1.</source>
        <translation>
            <numerusform>目前最好（未证明）：%n 步后剩 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>This level looks half-played, and an earlier move may have lost it. Restart the level and enter its opening.</source>
        <translation>这一关看起来已玩到一半，可能是之前的某一步走错了。请重新开始本关，并输入其开局。</translation>
    </message>
    <message>
        <source>A program that misses a cascade</source>
        <translation>漏掉连锁的程序</translation>
    </message>
    <message>
        <source>A program that stops at the first win</source>
        <translation>找到第一个解就停止的程序</translation>
    </message>
    <message>
        <source>%1 can give %2 instead of %3.</source>
        <translation>%1可能给出 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>That is your output.</source>
        <translation>这正是你的输出。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>第 %1 步无法执行。%2</translation>
    </message>
    <message>
        <source>This kind of picture cannot be written as %1.</source>
        <translation>这种图片不能保存为 %1。</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2.</source>
        <translation>比例必须在 %1 到 %2 之间。</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s)</source>
        <translation>
            <numerusform>%n 张幻灯片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>One file of %1 KB, to tap through on a phone</source>
        <translation>单个 %1 KB 的文件，可在手机上逐步点按</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机未接收这些页面。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>信纸</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>每步秒数</translation>
    </message>
    <message>
        <source>Slide to copy</source>
        <translation>要复制的幻灯片</translation>
    </message>
    <message>
        <source>For a phone</source>
        <translation>用于手机</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对照</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Shortest from here: %1</source>
        <translation>从这里起最短：%1</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>目前最好：%1</translation>
    </message>
    <message>
        <source>Best found: %1</source>
        <translation>找到的最好解：%1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜索中…</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚不清楚</translation>
    </message>
    <message>
        <source>No solution from the start</source>
        <translation>从开局起就无解</translation>
    </message>
    <message>
        <source>No solution from here, nor from the start</source>
        <translation>从这里和从开局都无解</translation>
    </message>
    <message>
        <source>No solution from here; %1 from the start</source>
        <translation>从这里起无解；从开局起需 %1</translation>
    </message>
    <message>
        <source>No solution from here</source>
        <translation>从这里起无解</translation>
    </message>
    <message>
        <source>From the start: %1</source>
        <translation>从开局起：%1</translation>
    </message>
    <message>
        <source>Proved: no order of moves wins.</source>
        <translation>已证明：任何走法都无法获胜。</translation>
    </message>
    <message>
        <source>Enter the colour that appears, or paste a new screenshot. What you learn is kept if you restart the level.</source>
        <translation>请输入出现的颜色，或粘贴新的截图。重新开始本关时，已知的颜色会保留。</translation>
    </message>
    <message>
        <source>Proved: nothing shorter exists.</source>
        <translation>已证明：不存在更短的解。</translation>
    </message>
    <message numerus="yes">
        <source>Proved. With your %n move(s) before, that makes %1.</source>
        <translation>
            <numerusform>已证明。加上你之前的 %n 步，共 %1 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not proved shortest: no solution has fewer than %1.</source>
        <translation>未证明最短：任何解都不少于 %1。</translation>
    </message>
    <message>
        <source>No solution has fewer than %1.</source>
        <translation>任何解都不少于 %1。</translation>
    </message>
    <message>
        <source>%1 this way; the shortest has %2</source>
        <translation>这样走共 %1；最短只需 %2 步</translation>
    </message>
    <message>
        <source>%1 this way; %2 from the start</source>
        <translation>这样走共 %1；从开局只需 %2 步</translation>
    </message>
    <message numerus="yes">
        <source>Proved: after your %n move(s), it takes %1 more.</source>
        <translation>
            <numerusform>已证明：你走了 %n 步之后，还需 %1 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>No game from the start is shorter.</source>
        <translation>从开局也没有更短的解法。</translation>
    </message>
    <message>
        <source>The shortest from the start is not known.</source>
        <translation>从开局的最短解法尚不清楚。</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Zuma</source>
        <translation>祖玛</translation>
    </message>
    <message>
        <source>Zuma levels</source>
        <translation>祖玛关卡</translation>
    </message>
    <message>
        <source>New Zuma puzzle</source>
        <translation>新的祖玛谜题</translation>
    </message>
    <message>
        <source>Balls in the row</source>
        <translation>球列中的球数</translation>
    </message>
    <message>
        <source>Balls in hand</source>
        <translation>手中的球数</translation>
    </message>
    <message>
        <source>How few moves can clear the row?</source>
        <translation>最少几步可以清空球列？</translation>
    </message>
    <message>
        <source>Once its groups have vanished</source>
        <translation>成组的球消除之后</translation>
    </message>
    <message>
        <source>Ball Sort</source>
        <translation>彩球排序</translation>
    </message>
    <message>
        <source>Ball Sort levels</source>
        <translation>彩球排序关卡</translation>
    </message>
    <message>
        <source>New Ball Sort level</source>
        <translation>新的彩球排序关卡</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Empty tubes</source>
        <translation>空试管数</translation>
    </message>
    <message>
        <source>How few moves can sort the tubes?</source>
        <translation>最少几步可以排好试管？</translation>
    </message>
    <message>
        <source>As play begins</source>
        <translation>开局时</translation>
    </message>
</context>
<context>
    <name>Gap</name>
    <message>
        <source>Gap at the front</source>
        <translation>最前面的空位</translation>
    </message>
    <message>
        <source>Gap after ball %1</source>
        <translation>第 %1 个球之后的空位</translation>
    </message>
</context>
<context>
    <name>GradeMark</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>会输</translation>
    </message>
    <message>
        <source>Costs extra</source>
        <translation>多花步数</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚不清楚</translation>
    </message>
</context>
<context>
    <name>HardnessText</name>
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
        <source>Very hard</source>
        <translation>非常困难</translation>
    </message>
    <message>
        <source>%1: natural play misses the shortest in %2 of %3 games.</source>
        <translation>%1：凭直觉玩，%3 局中有 %2 局达不到最短步数。</translation>
    </message>
    <message>
        <source>%1: natural play gets stuck in %2 of %3 games.</source>
        <translation>%1：凭直觉玩，%3 局中有 %2 局会卡住。</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>“%1” exists, so no case was written.</source>
        <translation>“%1”已存在，因此未写入任何用例。</translation>
    </message>
    <message>
        <source>Cases written to “%1”: %2.</source>
        <translation>已写入“%1”的用例数：%2。</translation>
    </message>
    <message>
        <source>At this size, fewer cases or none were found of: %1.</source>
        <translation>在此规模下，以下类别的用例不足或没有：%1。</translation>
    </message>
    <message>
        <source>All its answers were right, but the time for the whole run ended here.</source>
        <translation>它的答案都正确，但整次运行的时间在此用完。</translation>
    </message>
    <message>
        <source>“%1” is needed for this file, and is not installed.</source>
        <translation>此文件需要“%1”，但尚未安装。</translation>
    </message>
    <message>
        <source>The compiler did not finish.</source>
        <translation>编译器未能完成。</translation>
    </message>
    <message>
        <source>No temporary folder could be made in “%1”: %2</source>
        <translation>无法在“%1”中创建临时文件夹：%2</translation>
    </message>
    <message>
        <source>Smallest failure: %1. Expected %2, got %3.</source>
        <translation>最小的失败用例：%1。应为 %2，实为 %3。</translation>
    </message>
    <message>
        <source>Smallest failure: %1. Expected %2.</source>
        <translation>最小的失败用例：%1。应为 %2。</translation>
    </message>
    <message>
        <source>It passed every case with fewer than these %1 balls.</source>
        <translation>少于这 %1 个球的用例它全部通过。</translation>
    </message>
    <message>
        <source>No ball or pair of it can be dropped, and no colours merged.</source>
        <translation>其中任何一个球或一对球都不能再去掉，颜色也不能再合并。</translation>
    </message>
    <message>
        <source>It passed every case of up to %1 balls.</source>
        <translation>不超过 %1 个球的用例它全部通过。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>运行出错</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translation>编译失败</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 个 %2</translation>
    </message>
    <message>
        <source>never splits a pair</source>
        <translation>从不拆开一对</translation>
    </message>
    <message>
        <source>drops absent colours</source>
        <translation>丢弃球列中没有的颜色</translation>
    </message>
    <message>
        <source>misses a cascade</source>
        <translation>漏掉连锁</translation>
    </message>
    <message>
        <source>stops at the first win</source>
        <translation>找到第一个解就停止</translation>
    </message>
    <message>
        <source>overestimates</source>
        <translation>估价过高</translation>
    </message>
    <message>
        <source>Alone, it passes this case. It may keep something from one case to the next.</source>
        <translation>单独运行时它能通过此用例。它可能在用例之间保留了某些状态。</translation>
    </message>
    <message>
        <source>Cases not run for lack of time: %1.</source>
        <translation>因时间不足而未运行的用例数：%1。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过数</translation>
    </message>
    <message>
        <source>Smallest failure</source>
        <translation>最小的失败用例</translation>
    </message>
    <message>
        <source>Likely fault</source>
        <translation>可能的缺陷</translation>
    </message>
    <message>
        <source>There is no sandbox: the code runs with your rights. Judge only code that you trust.</source>
        <translation>没有沙箱：代码以你的权限运行。请只评测你信任的代码。</translation>
    </message>
    <message>
        <source>It gave “%1”, which is not a whole number of moves.</source>
        <translation>它给出了“%1”，这不是整数步数。</translation>
    </message>
    <message>
        <source>It did not get as far as the first case.</source>
        <translation>它未能运行到第一个用例。</translation>
    </message>
    <message>
        <source>It printed more than one number for one line. Debug output belongs on standard error.</source>
        <translation>它为一行输入打印了不止一个数字。调试输出应写到标准错误。</translation>
    </message>
    <message>
        <source>“%1” cannot be started: %2</source>
        <translation>无法启动“%1”：%2</translation>
    </message>
    <message>
        <source>It printed on and on, and gave no answer in time.</source>
        <translation>它不停地打印，却没有按时给出答案。</translation>
    </message>
    <message>
        <source>It was ended by a signal: %1.</source>
        <translation>它被信号终止：%1。</translation>
    </message>
    <message>
        <source>It ended with exit status %1, and no answer.</source>
        <translation>它以退出状态 %1 结束，没有给出答案。</translation>
    </message>
    <message>
        <source>“%1” holds something other than grades, so it is left as it is.</source>
        <translation>“%1”的内容不是成绩，因此保持不变。</translation>
    </message>
    <message>
        <source>A case needs a Zuma row and a hand, each with a ball or more.</source>
        <translation>用例需要祖玛的一行球和手牌，各至少一个球。</translation>
    </message>
    <message>
        <source>Its answer could not be proved in time.</source>
        <translation>未能及时证明它的答案。</translation>
    </message>
    <message>
        <source>The expected answer %1 is wrong. %2</source>
        <translation>预期答案 %1 是错的。%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>It is a link, and links in a folder are not followed.</source>
        <translation>这是一个链接，文件夹中的链接不会被跟随。</translation>
    </message>
    <message>
        <source>The folder is empty, or cannot be read.</source>
        <translation>文件夹为空或无法读取。</translation>
    </message>
    <message>
        <source>It is not a plain file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>Its ending is none of %1.</source>
        <translation>它的扩展名不在以下之列：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be started: there is no such program.</source>
        <translation>无法启动“%1”：没有这个程序。</translation>
    </message>
    <message>
        <source>It needs the library “%1”, which is not installed.</source>
        <translation>它需要库“%1”，但该库未安装。</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未评测</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1: expected %2, got %3</source>
        <translation>%1：应为 %2，实为 %3</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>It never read its input. A command reads lines “ROW HAND” from standard input. A file as written for LeetCode is judged by its name alone.</source>
        <translation>它从未读取输入。命令应从标准输入读取“球行 手牌”格式的行。按 LeetCode 格式编写的文件只需给出文件名即可评测。</translation>
    </message>
    <message>
        <source>It printed “%1”. An answer is a number alone on its line.</source>
        <translation>它输出了“%1”。答案应是独占一行的数字。</translation>
    </message>
    <message>
        <source>It slept or waited, and gave no answer.</source>
        <translation>它一直在休眠或等待，没有给出答案。</translation>
    </message>
    <message>
        <source>It gave no answer within %1 s of CPU time.</source>
        <translation>它在 %1 秒的 CPU 时间内没有给出答案。</translation>
    </message>
    <message>
        <source>It used more than %1 GB of memory.</source>
        <translation>它使用了超过 %1 GB 的内存。</translation>
    </message>
    <message>
        <source>It ran more than %1 processes.</source>
        <translation>它运行了超过 %1 个进程。</translation>
    </message>
    <message>
        <source>No sandbox can be made: “bwrap”, of the Linux package bubblewrap, is not installed.</source>
        <translation>无法创建沙箱：未安装 Linux 软件包 bubblewrap 中的“bwrap”。</translation>
    </message>
    <message>
        <source>No sandbox can be made: %1</source>
        <translation>无法创建沙箱：%1</translation>
    </message>
    <message>
        <source>“%1” holds no file, or cannot be read.</source>
        <translation>“%1”中没有文件，或无法读取。</translation>
    </message>
    <message>
        <source>splits a pair only once, or only on move 1</source>
        <translation>只拆开一对一次，或只在第 1 步拆开</translation>
    </message>
    <message>
        <source>skips some ways to split a pair</source>
        <translation>漏掉了某些拆开一对的方式</translation>
    </message>
    <message>
        <source>skips some places beside a ball’s own colour</source>
        <translation>漏掉了同色球旁的某些位置</translation>
    </message>
    <message>
        <source>pops a group whenever it can</source>
        <translation>只要能消除一组就立即消除</translation>
    </message>
    <message>
        <source>plays the hand only in its given order</source>
        <translation>只按给定顺序打出手中的球</translation>
    </message>
    <message>
        <source>remembers rows without their whole hands</source>
        <translation>只记住球列，没有完整记住手中的球</translation>
    </message>
    <message>
        <source>remembers rows without their hands, and splits a pair only on move 1</source>
        <translation>只记住球列而不记手中的球，且只在第 1 步拆开一对</translation>
    </message>
    <message>
        <source>takes different rows for the same</source>
        <translation>把不同的球列当成同一个</translation>
    </message>
    <message>
        <source>removes only three balls of a larger group</source>
        <translation>只消除较大一组中的三个球</translation>
    </message>
    <message>
        <source>gives up too early</source>
        <translation>过早放弃</translation>
    </message>
    <message>
        <source>Likely fault: it %1. A method with that fault gives the same wrong answer in %2 of %3 built-in cases.</source>
        <extracomment>%1 is a fault, such as &quot;misses a cascade&quot;.</extracomment>
        <translation>可能的缺陷：%1。在 %3 个内置用例中，有此缺陷的方法在 %2 个上给出相同的错误答案。</translation>
    </message>
</context>
<context>
    <name>JudgePage</name>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Add the command</source>
        <translation>添加命令</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run and judge</source>
        <translation>运行并评测</translation>
    </message>
    <message>
        <source>Why is my program wrong? Try the usual shortcuts on the Zuma puzzle on the board.</source>
        <translation>我的程序为什么不对？在棋盘上的祖玛题目上试试常见的捷径。</translation>
    </message>
    <message>
        <source>Tests Zuma programs in a sandbox: a file as written for LeetCode, in Python, C++, Java, JavaScript, TypeScript, Go, Rust or Perl, or a command that reads lines “ROW HAND” and prints a number for each.</source>
        <translation>在沙箱中测试祖玛程序：按 LeetCode 格式编写的 Python、C++、Java、JavaScript、TypeScript、Go、Rust 或 Perl 文件，或读取“球行 手牌”并逐行输出数字的命令。</translation>
    </message>
    <message>
        <source>I trust them: run without a sandbox</source>
        <translation>我信任这些程序：不用沙箱运行</translation>
    </message>
    <message>
        <source>CPU seconds a case</source>
        <translation>每个用例的 CPU 秒数</translation>
    </message>
    <message>
        <source>Add my own cases…</source>
        <translation>添加我的用例…</translation>
    </message>
    <message>
        <source>Save the grades…</source>
        <translation>保存成绩…</translation>
    </message>
</context>
<context>
    <name>JudgeRow</name>
    <message>
        <source>Put on the board</source>
        <translation>放到棋盘上</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>After %1</source>
        <translation>%1之后</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Why there is no solution</source>
        <translation>为什么无解</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>怎样才能有解</translation>
    </message>
    <message>
        <source>Its answer: %1.</source>
        <translation>它的答案：%1。</translation>
    </message>
    <message>
        <source>Its answer: %1, which is %2.</source>
        <translation>它的答案：%1，%2。</translation>
    </message>
    <message>
        <source>States that it met: %1.</source>
        <translation>它遇到的状态数：%1。</translation>
    </message>
    <message>
        <source>Arcs are drawn only for Zuma.</source>
        <translation>弧线图仅适用于祖玛。</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Depth-first, first solution</source>
        <translation>深度优先，第一个解</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>A*, singles and pairs</source>
        <translation>A*，单球与成对</translation>
    </message>
    <message>
        <source>Absent colours dropped</source>
        <translation>丢弃没有的颜色</translation>
    </message>
    <message>
        <source>A*, simple bound</source>
        <translation>A*，简单下界</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>时间用尽</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存用尽</translation>
    </message>
    <message>
        <source>at the state limit</source>
        <translation>达到状态上限</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>Along this solution the estimate is never too high.</source>
        <translation>沿这个解，估价从未过高。</translation>
    </message>
    <message>
        <source>At the start the estimate is too high: %1, where the distance is %2.</source>
        <translation>开局时估价过高：估为 %1，实际距离为 %2。</translation>
    </message>
    <message>
        <source>After move %3 the estimate is too high: %1, where the distance is %2.</source>
        <translation>第 %3 步之后估价过高：估为 %1，实际距离为 %2。</translation>
    </message>
    <message>
        <source>Shortest solutions: %1.</source>
        <translation>最短解的个数：%1。</translation>
    </message>
    <message>
        <source>Shortest solutions: at least %1.</source>
        <translation>最短解的个数：至少 %1。</translation>
    </message>
    <message>
        <source>The shortest solutions are counted only when their length is proved.</source>
        <translation>只有最短步数得到证明后，才会统计最短解。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>列出了前 %1 个。</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>This needs the colour of every ball, and the level has hidden ones.</source>
        <translation>这需要知道每个球的颜色，而本关有隐藏的球。</translation>
    </message>
    <message>
        <source>A worksheet takes at most %1 puzzles.</source>
        <translation>一份练习卷最多容纳 %1 道题。</translation>
    </message>
    <message>
        <source>The search goes on, but is followed only to %1 states.</source>
        <translation>搜索仍会继续，但只跟踪到 %1 个状态。</translation>
    </message>
    <message>
        <source>Its answer, %1, is right.</source>
        <translation>它的答案（%1）正确。</translation>
    </message>
    <message>
        <source>Its answer, %1, is not confirmed.</source>
        <translation>它的答案（%1）尚未证实。</translation>
    </message>
    <message>
        <source>Its answer, %1, is wrong: the dashed branch wins in %2.</source>
        <translation>它的答案（%1）错误：虚线分支只需 %2即可获胜。</translation>
    </message>
    <message numerus="yes">
        <source>There h is %1, too high for the %n move(s) left.</source>
        <translation>
            <numerusform>那里的 h 为 %1，高于剩余的 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Breadth-first, own colour</source>
        <translation>广度优先，只插在同色旁</translation>
    </message>
    <message>
        <source>Breadth-first, usual pruning</source>
        <translation>广度优先，常用剪枝</translation>
    </message>
    <message>
        <source>A*, colour counts</source>
        <translation>A*，按颜色计数</translation>
    </message>
    <message>
        <source>Step %1 of %2 takes up the position with %3.</source>
        <translation>第 %1 步（共 %2 步）取出 %3 的局面。</translation>
    </message>
    <message>
        <source>A move from there wins, so the search stops.</source>
        <translation>从该局面再走一步即获胜，搜索就此停止。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>%1 with %2 %3</source>
        <translation>%2 %3 的 %1 个</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>队列为空</translation>
    </message>
    <message>
        <source>Queue: %1</source>
        <translation>队列：%1</translation>
    </message>
    <message>
        <source>Of equal f, the least h goes first.</source>
        <translation>f 相同时，h 最小的优先。</translation>
    </message>
</context>
<context>
    <name>LevelRules</name>
    <message>
        <source>Full tubes</source>
        <translation>装满试管</translation>
    </message>
    <message>
        <source>No mixed tube</source>
        <translation>没有混色试管</translation>
    </message>
    <message>
        <source>One tube a colour</source>
        <translation>每色一管</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>每行</translation>
    </message>
</context>
<context>
    <name>LevelShape</name>
    <message>
        <source>Tubes</source>
        <translation>试管</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空管</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Slots in tube %1</source>
        <translation>试管 %1 的格数</translation>
    </message>
    <message>
        <source>Remove tube %1</source>
        <translation>移除试管 %1</translation>
    </message>
    <message>
        <source>Marks…</source>
        <translation>标记…</translation>
    </message>
    <message>
        <source>Bolts, a curtain, a padlock and more for this tube (+)</source>
        <translation>为此试管添加螺栓、帘子、挂锁等（+）</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First Drop</source>
        <translation>第一球</translation>
    </message>
    <message>
        <source>Drop the ball beside the pair: three of a colour vanish.</source>
        <translation>把球放在那一对旁边：三个同色球会消除。</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>落单的球</translation>
    </message>
    <message>
        <source>A lone ball needs two more of its colour.</source>
        <translation>单独的球还需要两个同色球。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>When the row closes, a new group of three vanishes by itself.</source>
        <translation>球列合拢时，新形成的三个一组会自行消除。</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>多米诺</translation>
    </message>
    <message>
        <source>One ball can clear it all. Start in the middle of the chain.</source>
        <translation>一个球就能全部清空。从连锁的中间开始。</translation>
    </message>
    <message>
        <source>Four of a Kind</source>
        <translation>四连珠</translation>
    </message>
    <message>
        <source>Two pairs that meet vanish together.</source>
        <translation>两对球相遇会一起消除。</translation>
    </message>
    <message>
        <source>Keep the Change</source>
        <translation>不必用完</translation>
    </message>
    <message>
        <source>The row must end empty; your hand need not.</source>
        <translation>球列必须清空；手牌不必。</translation>
    </message>
    <message>
        <source>Not So Fast</source>
        <translation>别着急</translation>
    </message>
    <message>
        <source>A group could go at once, but par starts with another move.</source>
        <translation>有一组马上就能消除，但最短解从另一步开始。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Long Game</source>
        <translation>从长计议</translation>
    </message>
    <message>
        <source>The Wedge</source>
        <translation>楔子</translation>
    </message>
    <message>
        <source>Put a ball between two of another colour to split the pair.</source>
        <translation>把球放在两个异色球之间，拆开这一对。</translation>
    </message>
    <message>
        <source>Parting Ways</source>
        <translation>分道扬镳</translation>
    </message>
    <message>
        <source>The two balls of a pair need not leave together.</source>
        <translation>一对中的两个球不必一起消除。</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>满堂彩</translation>
    </message>
    <message>
        <source>Hairline Crack</source>
        <translation>细微裂缝</translation>
    </message>
    <message>
        <source>The Stranger</source>
        <translation>陌生人</translation>
    </message>
    <message>
        <source>A colour that the row lacks can hold a pair apart as a spacer.</source>
        <translation>球列中没有的颜色可以当隔离球，把一对隔开。</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>山崩</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>不速之客</translation>
    </message>
    <message>
        <source>You will need the colour that the row lacks.</source>
        <translation>你会用到球列中没有的颜色。</translation>
    </message>
    <message>
        <source>Slow Fuse</source>
        <translation>慢引线</translation>
    </message>
    <message>
        <source>Fault Line</source>
        <translation>断层线</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>发条</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>拱顶石</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>长蛇</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Grand Finale</source>
        <translation>压轴戏</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>回家</translation>
    </message>
    <message>
        <source>Move the stray ball onto its own colour.</source>
        <translation>把走散的球移到同色球上。</translation>
    </message>
    <message>
        <source>Elbow Room</source>
        <translation>腾挪空间</translation>
    </message>
    <message>
        <source>An empty tube takes any ball.</source>
        <translation>空试管可以放任何球。</translation>
    </message>
    <message>
        <source>Three’s Company</source>
        <translation>三人行</translation>
    </message>
    <message>
        <source>Only the top ball moves, onto its own colour or into an empty tube.</source>
        <translation>只有顶部的球能移动，移到同色球上或空试管里。</translation>
    </message>
    <message>
        <source>Digging Down</source>
        <translation>向下挖</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>First Pour</source>
        <translation>第一次倾倒</translation>
    </message>
    <message>
        <source>Here one move pours as many top balls of a colour as fit.</source>
        <translation>这里一步会倒出顶部的同色球，能装多少倒多少。</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>鸡尾酒</translation>
    </message>
    <message>
        <source>All or Nothing</source>
        <translation>全有或全无</translation>
    </message>
    <message>
        <source>Here the top balls of a colour move together, and only if they all fit.</source>
        <translation>这里顶部的同色球一起移动，且必须全部装得下。</translation>
    </message>
    <message>
        <source>Half a Dozen</source>
        <translation>半打</translation>
    </message>
    <message>
        <source>Tight Squeeze</source>
        <translation>挤一挤</translation>
    </message>
    <message>
        <source>There is only one empty tube: plan how to get it back.</source>
        <translation>只有一根空试管：想好怎样再把它腾出来。</translation>
    </message>
    <message>
        <source>Last Drop</source>
        <translation>最后一滴</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>车队</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>高难任务</translation>
    </message>
    <message>
        <source>Tall tubes bury their colours deep. Look at what lies underneath.</source>
        <translation>高试管把颜色埋得很深。看看下面是什么。</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Cloud Nine</source>
        <translation>九霄云外</translation>
    </message>
    <message>
        <source>Eye of the Needle</source>
        <translation>针眼</translation>
    </message>
    <message>
        <source>Six colours, and only one empty tube.</source>
        <translation>六种颜色，却只有一根空试管。</translation>
    </message>
    <message>
        <source>Deep Water</source>
        <translation>深水区</translation>
    </message>
    <message>
        <source>Freight Train</source>
        <translation>货运列车</translation>
    </message>
    <message>
        <source>Apothecary</source>
        <translation>药剂师</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>管风琴</translation>
    </message>
    <message>
        <source>The Full Dozen</source>
        <translation>整整一打</translation>
    </message>
    <message>
        <source>Gridlock</source>
        <translation>大堵车</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>顶峰</translation>
    </message>
    <message>
        <source>Bolted Down</source>
        <translation>钉牢</translation>
    </message>
    <message>
        <source>A bolted tube takes balls, and never gives one back.</source>
        <translation>带螺栓的试管只进不出。</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>有去无回</translation>
    </message>
    <message>
        <source>Nuts and Bolts</source>
        <translation>螺母与螺栓</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>专座</translation>
    </message>
    <message>
        <source>A tube with a coloured rim takes only that colour.</source>
        <translation>带彩色管口的试管只接受该颜色。</translation>
    </message>
    <message>
        <source>Picky</source>
        <translation>挑剔</translation>
    </message>
    <message>
        <source>Assigned Seats</source>
        <translation>对号入座</translation>
    </message>
    <message>
        <source>Curtain Up</source>
        <translation>开幕</translation>
    </message>
    <message>
        <source>A curtain lifts when a tube is full of the colour that it shows.</source>
        <translation>有试管装满帘子上的颜色时，帘子就会升起。</translation>
    </message>
    <message>
        <source>Backstage</source>
        <translation>幕后</translation>
    </message>
    <message>
        <source>Second Act</source>
        <translation>第二幕</translation>
    </message>
    <message>
        <source>The Safe</source>
        <translation>保险箱</translation>
    </message>
    <message>
        <source>A counter opens when so many tubes stand finished at once.</source>
        <translation>同时完成指定数量的试管后，计数器就会打开。</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计数</translation>
    </message>
    <message>
        <source>Not for Sale</source>
        <translation>非卖品</translation>
    </message>
    <message>
        <source>A tube with a padlock is out of play. You can do without it.</source>
        <translation>带挂锁的试管不能使用。没有它也能过关。</translation>
    </message>
    <message>
        <source>Good Enough</source>
        <translation>适可而止</translation>
    </message>
    <message>
        <source>Here you win as soon as no tube holds two colours.</source>
        <translation>这里只要没有试管混有两种颜色就算获胜。</translation>
    </message>
    <message>
        <source>Oil and Water</source>
        <translation>油与水</translation>
    </message>
    <message>
        <source>Reunion</source>
        <translation>团聚</translation>
    </message>
    <message>
        <source>Here each colour must end in one tube, which need not be full.</source>
        <translation>这里每种颜色都要归入同一根试管，不必装满。</translation>
    </message>
    <message>
        <source>Roll Call</source>
        <translation>点名</translation>
    </message>
    <message>
        <source>On Tap</source>
        <translation>水龙头</translation>
    </message>
    <message>
        <source>Here the bottom colour drains out, and lands on top of another tube.</source>
        <translation>这里底部的颜色从下方放出，落到另一根试管的顶部。</translation>
    </message>
    <message>
        <source>First In, First Out</source>
        <translation>先进先出</translation>
    </message>
    <message>
        <source>Plumbing</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>家规</translation>
    </message>
    <message>
        <source>Stage Fright</source>
        <translation>怯场</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>Waterworks</source>
        <translation>水厂</translation>
    </message>
    <message>
        <source>All at Once</source>
        <translation>一应俱全</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Special tubes</source>
        <translation>特殊试管</translation>
    </message>
</context>
<context>
    <name>LevelsDialog</name>
    <message>
        <source>Par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>New puzzle…</source>
        <translation>新谜题…</translation>
    </message>
    <message>
        <source>More, and statistics</source>
        <translation>更多与统计</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>%1, streak %2</source>
        <translation>%1，连续 %2 天</translation>
    </message>
    <message>
        <source>Stars in the packs: %1 of %2</source>
        <translation>关卡包中的星星：%1 / %2</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Lines</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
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
        <source>Lines</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>ModalDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>The player&apos;s moves</source>
        <translation>玩家的走法</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>第 %1 步之后</translation>
    </message>
</context>
<context>
    <name>MoveListView</name>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
</context>
<context>
    <name>MoveRow</name>
    <message>
        <source>Try again from here</source>
        <translation>从这里重试</translation>
    </message>
</context>
<context>
    <name>NewPuzzleDialog</name>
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
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>Needs a pair to be split</source>
        <translation>必须拆开一对</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Special tubes</source>
        <translation>特殊试管</translation>
    </message>
    <message>
        <source>Bolted tubes</source>
        <translation>螺栓试管</translation>
    </message>
    <message>
        <source>One-colour tubes</source>
        <translation>单色试管</translation>
    </message>
    <message>
        <source>Curtains</source>
        <translation>帘子</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Locked tubes</source>
        <translation>上锁试管</translation>
    </message>
</context>
<context>
    <name>NextMove</name>
    <message>
        <source>Then %1</source>
        <translation>接下来 %1</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>I have made this move (Space)</source>
        <translation>这一步已走完（空格）</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>★ keeps to the shortest · +1 costs one move more · × loses · ? is not known</source>
        <translation>★ 保持最短 · +1 多走一步 · × 无解 · ? 未知</translation>
    </message>
    <message>
        <source>Every first move</source>
        <translation>每一种第一步</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>A hidden ball shows</source>
        <translation>露出了一个隐藏的球</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>Hand</source>
        <translation>手牌</translation>
    </message>
</context>
<context>
    <name>PagesView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜索中…</translation>
    </message>
</context>
<context>
    <name>PaperChoice</name>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>信纸</translation>
    </message>
</context>
<context>
    <name>PhoneDialog</name>
    <message>
        <source>Connect phone</source>
        <translation>连接手机</translation>
    </message>
    <message>
        <source>Scan this with the phone&apos;s camera, and choose a screenshot on the page that opens.</source>
        <translation>用手机相机扫描此码，然后在打开的页面中选择截图。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>没有网络</translation>
    </message>
    <message>
        <source>This computer&apos;s address on the phone&apos;s network</source>
        <translation>本电脑在手机所在网络中的地址</translation>
    </message>
    <message>
        <source>Use it only on a network that you trust: the link is not encrypted. It ends when you quit, and after 30 idle minutes.</source>
        <translation>请只在可信的网络中使用：连接没有加密。退出程序或闲置 30 分钟后，连接即结束。</translation>
    </message>
    <message>
        <source>End the link</source>
        <translation>结束连接</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>显示二维码</translation>
    </message>
    <message>
        <source>Send a screenshot from your phone, and follow the moves there. Phone and computer must be on the same network. A screenshot that is on this computer can simply be pasted or dropped on the window.</source>
        <translation>从手机发送截图，并在手机上跟着走。手机和电脑必须在同一网络中。已在本电脑上的截图可以直接粘贴或拖到窗口里。</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it. Connect it to the phone&apos;s Wi-Fi or hotspot.</source>
        <translation>这台电脑没有连接网络，手机无法访问。请把它连到手机所在的 Wi-Fi 或热点。</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>Send a screenshot</source>
        <translation>发送截图</translation>
    </message>
    <message>
        <source>Take a screenshot of the level, and choose it here. The moves appear on this page.</source>
        <translation>给关卡截图，然后在这里选择它。走法会显示在本页。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>The computer does not answer. If the link has ended, connect the phone again.</source>
        <translation>电脑没有响应。如果连接已结束，请重新连接手机。</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MiB.</source>
        <translation>图片超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>That file is not a picture.</source>
        <translation>该文件不是图片。</translation>
    </message>
    <message>
        <source>Too many pictures in a short time. Wait a minute.</source>
        <translation>短时间内图片过多。请等一分钟。</translation>
    </message>
    <message>
        <source>Your screenshot</source>
        <translation>你的截图</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Change an answer</source>
        <translation>修改回答</translation>
    </message>
    <message>
        <source>Tap the ball that is wrong</source>
        <translation>点一下有误的球</translation>
    </message>
    <message>
        <source>Save the moves</source>
        <translation>保存步骤</translation>
    </message>
    <message>
        <source>The picture could not be sent. Choose it again.</source>
        <translation>图片未能发送，请重新选择。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PhoneScreen</name>
    <message>
        <source>Move rule</source>
        <translation>移动规则</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Switch to a solution in %1</source>
        <translation>改用 %1的解法</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Back to move 1</source>
        <translation>回到第 1 步</translation>
    </message>
    <message>
        <source>Fix the level</source>
        <translation>修正关卡</translation>
    </message>
    <message>
        <source>Poured</source>
        <translation>倒出</translation>
    </message>
    <message>
        <source>Newly in view</source>
        <translation>新露出</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Is this your level?</source>
        <translation>这是你的关卡吗？</translation>
    </message>
    <message>
        <source>It does not add up</source>
        <translation>数量对不上</translation>
    </message>
    <message>
        <source>Tap a cell to correct it or its tube.</source>
        <translation>点一下格子，可修正该格或它的试管。</translation>
    </message>
    <message>
        <source>It is the level that I was playing</source>
        <translation>这是我正在玩的关卡</translation>
    </message>
    <message>
        <source>It is new: solve it</source>
        <translation>是新关卡：求解</translation>
    </message>
    <message>
        <source>It is right: solve it</source>
        <translation>没错，求解</translation>
    </message>
    <message>
        <source>Tubes</source>
        <translation>试管数</translation>
    </message>
    <message>
        <source>Tube %1, cell %2</source>
        <translation>试管 %1，第 %2 格</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Empty the cell</source>
        <translation>清空此格</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>试管</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>撤回上一次修改</translation>
    </message>
    <message>
        <source>Back to the earlier game</source>
        <translation>回到上一局</translation>
    </message>
</context>
<context>
    <name>PhoneView</name>
    <message>
        <source>Reading the picture…</source>
        <translation>正在识别图片…</translation>
    </message>
</context>
<context>
    <name>PicturePage</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>PlayHeader</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>标准 %1 步</translation>
    </message>
</context>
<context>
    <name>PlaybackBar</name>
    <message>
        <source>To the start (Home)</source>
        <translation>跳到开头（Home）</translation>
    </message>
    <message>
        <source>Previous move (Left)</source>
        <translation>上一步（←）</translation>
    </message>
    <message>
        <source>Previous wave (Shift+Left)</source>
        <translation>上一波（Shift+←）</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格）</translation>
    </message>
    <message>
        <source>Next wave (Shift+Right)</source>
        <translation>下一波（Shift+→）</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>下一步（→）</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>跳到结尾（End）</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>wave %1/%2</source>
        <translation>第 %1/%2 波</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Solve searches for up to</source>
        <translation>求解的最长搜索时间</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>“%1” is not a puzzle. Write one like zuma:RRBB/RB or sort:ball:4:ABAB,BABA,-.</source>
        <translation>“%1”不是谜题。请写成 zuma:RRBB/RB 或 sort:ball:4:ABAB,BABA,- 的形式。</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1”是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>“%1” is a device or a pipe, and cannot be replaced by a file.</source>
        <translation>“%1”是设备或管道，不能用文件替换。</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2.</source>
        <translation>“%1”过大：上限为 %2。</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2. Nothing was changed.</source>
        <translation>无法写入“%1”：%2。未做任何更改。</translation>
    </message>
    <message>
        <source>The saved game is damaged: the file is empty.</source>
        <translation>存档已损坏：文件为空。</translation>
    </message>
    <message>
        <source>The saved game is damaged: it breaks off, or is not valid JSON, at line %1, column %2.</source>
        <translation>存档已损坏：在第 %1 行第 %2 列中断，或不是有效的 JSON。</translation>
    </message>
    <message>
        <source>The saved game is damaged: “%1” is missing or has a wrong value.</source>
        <translation>存档已损坏：“%1”缺失或取值有误。</translation>
    </message>
    <message>
        <source>The saved game is damaged: “%1” is not a valid puzzle.</source>
        <translation>存档已损坏：“%1”不是有效的谜题。</translation>
    </message>
    <message>
        <source>The saved game is damaged: move %1 of “%2”, %3, is not a legal move.</source>
        <translation>存档已损坏：“%2”的第 %1 步 %3 不合规则。</translation>
    </message>
    <message>
        <source>The saved game is damaged: “%1” must be a number from 0 to %2.</source>
        <translation>存档已损坏：“%1”必须是 0 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>A newer Marblewise saved this game, in format %1; this one reads up to format %2. Update Marblewise to open it.</source>
        <translation>此存档由较新的 Marblewise 以格式 %1 保存；本版本最高支持格式 %2。请更新 Marblewise 后再打开。</translation>
    </message>
    <message>
        <source>The saved game is too large: the limit is %1 MiB.</source>
        <translation>存档过大：上限为 %1 MiB。</translation>
    </message>
    <message>
        <source>The game has %1 moves; the limit for a saved game is %2.</source>
        <translation>对局有 %1 步；存档的上限为 %2 步。</translation>
    </message>
    <message>
        <source>“%1” is a damaged saved game, so it is left as it is. Save under another name.</source>
        <translation>“%1”是已损坏的存档，因此保持原样。请另取名称保存。</translation>
    </message>
    <message>
        <source>A newer Marblewise saved “%1”, so it is left as it is. Save under another name.</source>
        <translation>“%1”由较新的 Marblewise 保存，因此保持原样。请另取名称保存。</translation>
    </message>
    <message>
        <source>The %1 picture is cut short or damaged. Save or send it again.</source>
        <translation>%1 图片不完整或已损坏。请重新保存或发送。</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 megapixels.</source>
        <translation>图片为 %1 × %2 像素；上限为 %3 百万像素。</translation>
    </message>
    <message>
        <source>No Ball Sort level was found in the picture. It must show all the tubes, with nothing over them.</source>
        <translation>图片中没有找到彩球排序关卡。图片必须显示所有试管，且没有遮挡。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) may be misread. Compare these tubes with the picture: %2.</source>
        <translation>
            <numerusform>有 %n 格可能识别有误。请对照图片检查这些试管：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation>文本超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The input holds no puzzle. Write one like zuma:RRBB/RB, or a tube on each line.</source>
        <translation>输入中没有谜题。请写成 zuma:RRBB/RB 的形式，或每行写一根试管。</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>括号嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>A list opens here and is never closed. Is the end of the text missing?</source>
        <translation>此处开始的列表没有结束。文本末尾是否缺失？</translation>
    </message>
    <message>
        <source>The hand has no row with it. Write both, like zuma:RRBB/RB.</source>
        <translation>只有手牌而没有球列。请两者都写，如 zuma:RRBB/RB。</translation>
    </message>
    <message>
        <source>“%1” is not a ball. Use a letter, a number, a colour name, a hex colour or an emoji.</source>
        <translation>“%1”不是球。请使用字母、数字、颜色名、十六进制颜色或表情符号。</translation>
    </message>
    <message>
        <source>There are more colours than the limit of %1.</source>
        <translation>颜色数超过了 %1 种的上限。</translation>
    </message>
    <message>
        <source>Tube %1 has an empty slot between its balls, or at both ends.</source>
        <translation>试管 %1 的球之间或两端都有空格。</translation>
    </message>
    <message>
        <source>Tube %1 has its empty slots at the other end from the tubes before it.</source>
        <translation>试管 %1 的空格与前面的试管不在同一端。</translation>
    </message>
    <message>
        <source>The number of tubes is given as %1, but the text lists %2.</source>
        <translation>给出的试管数为 %1，但文本列出了 %2 根。</translation>
    </message>
    <message>
        <source>The number of capacities is %1, but the number of tubes is %2.</source>
        <translation>容量有 %1 个，但试管有 %2 根。</translation>
    </message>
    <message>
        <source>The row is blank, so it is read as empty.</source>
        <translation>球列为空白，因此按空球列读取。</translation>
    </message>
    <message>
        <source>The hand is blank, so it is read as empty.</source>
        <translation>手牌为空白，因此按没有手牌读取。</translation>
    </message>
    <message>
        <source>The expected answer “%1” is not a number of moves, so it is not checked.</source>
        <translation>预期答案“%1”不是步数，因此不做核对。</translation>
    </message>
    <message>
        <source>The text shows that each tube is written from the top down.</source>
        <translation>文本表明每根试管是从上往下写的。</translation>
    </message>
    <message>
        <source>Assumed a capacity of %1, from the colour counts.</source>
        <translation>已根据各颜色的数量假定容量为 %1。</translation>
    </message>
    <message>
        <source>Read “%1” as an empty slot, not as a colour.</source>
        <translation>已将“%1”读作空格，而不是颜色。</translation>
    </message>
    <message>
        <source>Read each column as a tube.</source>
        <translation>已将每一列读作一根试管。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n empty tube(s) that the text implies but does not list.</source>
        <translation>
            <numerusform>已补上文本暗示但未列出的 %n 根空试管。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tube is full. Write - for each empty tube.</source>
        <translation>所有试管都是满的。每根空试管请写一个 -。</translation>
    </message>
    <message>
        <source>Kept the capacity of %1 that the text gives.</source>
        <translation>已保留文本给出的容量 %1。</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 balls in the row.</source>
        <translation>新谜题的球列可以有 %1 到 %2 个球。</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 balls in hand.</source>
        <translation>新谜题的手牌可以有 %1 到 %2 个球。</translation>
    </message>
    <message>
        <source>A new puzzle can have tubes of %1 to %2 balls.</source>
        <translation>新谜题的试管可以装 %1 到 %2 个球。</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 empty tubes.</source>
        <translation>新谜题可以有 %1 到 %2 根空试管。</translation>
    </message>
    <message>
        <source>The shortest solution of such a puzzle cannot have fewer moves than %1, or more than %2.</source>
        <translation>这类谜题的最短解不能少于 %1 步，也不能多于 %2 步。</translation>
    </message>
    <message>
        <source>A row of one colour holds no more than two balls. Ask for more colours.</source>
        <translation>单色球列最多只有两个球。请增加颜色。</translation>
    </message>
    <message>
        <source>No such puzzle was found. Try more balls in hand, fewer colours or a lower difficulty.</source>
        <translation>没有找到这样的谜题。请增加手牌、减少颜色或降低难度。</translation>
    </message>
    <message>
        <source>No such puzzle was found that needs a split. Try a longer row, more balls in hand or fewer colours.</source>
        <translation>没有找到必须拆对的此类谜题。请加长球列、增加手牌或减少颜色。</translation>
    </message>
    <message>
        <source>No solvable level of this size was found. Try another empty tube, fewer colours or shorter tubes.</source>
        <translation>没有找到这种大小的可解关卡。请增加空试管、减少颜色或缩短试管。</translation>
    </message>
    <message>
        <source>No puzzle of this size was found with a par of %1. Try another size or another par.</source>
        <translation>没有找到这种大小且标准步数为 %1 的谜题。请换一个大小或步数。</translation>
    </message>
    <message>
        <source>The par of such a puzzle takes too long to prove. Try a smaller size or fewer colours.</source>
        <translation>证明这类谜题的标准步数耗时太久。请减小规模或减少颜色。</translation>
    </message>
    <message>
        <source>Stopped before a puzzle was found.</source>
        <translation>尚未找到谜题就已停止。</translation>
    </message>
    <message>
        <source>“%1” at place %2 of the row is not a ball. Use A–Z, a–z or 0–9.</source>
        <translation>球列第 %2 位的“%1”不是球。请使用 A–Z、a–z 或 0–9。</translation>
    </message>
    <message>
        <source>“%1” at place %2 of the hand is not a ball. Use A–Z, a–z or 0–9.</source>
        <translation>手牌第 %2 位的“%1”不是球。请使用 A–Z、a–z 或 0–9。</translation>
    </message>
    <message>
        <source>The row has no hand after it. Write both, like zuma:RRBB/RB.</source>
        <translation>球列后面没有手牌。请两者都写，如 zuma:RRBB/RB。</translation>
    </message>
    <message>
        <source>The row has %1 balls; the limit is %2.</source>
        <translation>球列有 %1 个球；上限为 %2。</translation>
    </message>
    <message>
        <source>The hand has %1 balls; the limit is %2.</source>
        <translation>手牌有 %1 个球；上限为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>The row already holds a group: %n ball(s) vanish before move 1.</source>
        <translation>
            <numerusform>球列中已有成组的球：%n 个球会在第 1 步前消除。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” and “%2” are two colours: case matters.</source>
        <translation>“%1”和“%2”是两种颜色：区分大小写。</translation>
    </message>
    <message>
        <source>“%1” is not a move. Write the colour, @, and the number of balls left of the gap, like R@2.</source>
        <translation>“%1”不是走法。请写颜色、@ 和空位左边的球数，如 R@2。</translation>
    </message>
    <message>
        <source>The hand holds no %1 ball.</source>
        <translation>手中没有%1球。</translation>
    </message>
    <message>
        <source>There is no gap %1: the row has gaps 0 to %2.</source>
        <translation>没有空位 %1：球列的空位是 0 到 %2。</translation>
    </message>
    <message>
        <source>The row is already clear.</source>
        <translation>球列已经清空。</translation>
    </message>
    <message>
        <source>That move belongs to another game.</source>
        <translation>这个走法属于另一种游戏。</translation>
    </message>
    <message>
        <source>The hand is empty.</source>
        <translation>手中没有球。</translation>
    </message>
    <message numerus="yes">
        <source>Row and hand hold only %n %2 ball(s), and it takes three to vanish.</source>
        <translation>
            <numerusform>球列和手中总共只有 %n 个%2球，而消除需要三个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The row holds five %1 balls and the hand none, but balls vanish in threes and fours.</source>
        <translation>球列中有五个%1球而手中没有，但球只能三个或四个一组消除。</translation>
    </message>
    <message>
        <source>There are only enough balls for one %1 group and one %2 group, and each stands in the other’s way.</source>
        <translation>球数只够组成一组%1和一组%2，而两者互相阻挡。</translation>
    </message>
    <message>
        <source>A level has a rule, a capacity and tubes, like sort:ball:4:ABAB,BABA,-.</source>
        <translation>关卡由规则、容量和试管组成，如 sort:ball:4:ABAB,BABA,-。</translation>
    </message>
    <message>
        <source>The capacity is “%1”; it must be a number from 1 to %2.</source>
        <translation>容量为“%1”；它必须是 1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>The capacity of tube %1 is “%2”; it must be a number from 1 to %3.</source>
        <translation>试管 %1 的容量为“%2”；它必须是 1 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>“%1” at place %2 of tube %3 is not a ball. Use A–Z, a–z or 0–9, or ? for a hidden one.</source>
        <translation>试管 %3 第 %2 位的“%1”不是球。请使用 A–Z、a–z 或 0–9，隐藏的球用 ?。</translation>
    </message>
    <message>
        <source>Tube %1 is blank. Write - for an empty tube.</source>
        <translation>试管 %1 是空白。空试管请写 -。</translation>
    </message>
    <message>
        <source>The level has no tubes.</source>
        <translation>关卡中没有试管。</translation>
    </message>
    <message>
        <source>The level has %1 tubes; the limit is %2.</source>
        <translation>关卡有 %1 根试管；上限为 %2。</translation>
    </message>
    <message>
        <source>Tube %1 is overfull: it has %2 balls, and room for %3.</source>
        <translation>试管 %1 装得太满：有 %2 个球，只能装 %3 个。</translation>
    </message>
    <message>
        <source>The colours cannot fill whole tubes. %2: is one %3 really %4?</source>
        <translation>这些颜色装不满整根试管。%2：是不是有一个%3其实是%4？</translation>
    </message>
    <message>
        <source>The colours cannot fill whole tubes. %2: are %1 %3 really %4?</source>
        <translation>这些颜色装不满整根试管。%2：是不是有 %1 个%3其实是%4？</translation>
    </message>
    <message>
        <source>These colours cannot fill tubes of %2: %1.</source>
        <translation>这些颜色装不满容量为 %2 的试管：%1。</translation>
    </message>
    <message>
        <source>These colours cannot fill whole tubes: %1.</source>
        <translation>这些颜色装不满整根试管：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a move. Write the two tubes, like 1-4.</source>
        <translation>“%1”不是走法。请写两根试管的编号，如 1-4。</translation>
    </message>
    <message>
        <source>There is no tube %1: the tubes are 1 to %2.</source>
        <translation>没有试管 %1：试管编号是 1 到 %2。</translation>
    </message>
    <message>
        <source>A move from tube %1 has to go to another tube.</source>
        <translation>从试管 %1 移出的球必须放进另一根试管。</translation>
    </message>
    <message>
        <source>Tube %1 is empty.</source>
        <translation>试管 %1 是空的。</translation>
    </message>
    <message>
        <source>Tube %1 is full.</source>
        <translation>试管 %1 已满。</translation>
    </message>
    <message>
        <source>Tube %1 has %2 on top, so it cannot take %3.</source>
        <translation>试管 %1 顶部是%2，不能放入%3。</translation>
    </message>
    <message>
        <source>All %1 balls have to move together, and tube %2 has room for only %3.</source>
        <translation>%1 个球必须一起移动，而试管 %2 只能再装 %3 个。</translation>
    </message>
    <message numerus="yes">
        <source>No colours for the %n hidden ball(s) make these fill whole tubes: %2.</source>
        <translation>
            <numerusform>无论 %n 个隐藏球是什么颜色，这些都装不满整根试管：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The top ball of tube %1 is hidden. Enter its colour first.</source>
        <translation>试管 %1 顶部的球是隐藏的。请先输入它的颜色。</translation>
    </message>
    <message>
        <source>Under this rule %1 balls leave tube %2 together.</source>
        <translation>按此规则，%1 个球会一起离开试管 %2。</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 colours.</source>
        <translation>新谜题可以有 %1 到 %2 种颜色。</translation>
    </message>
    <message numerus="yes">
        <source>Each colour needs a ball in the row, and three in row and hand together, so there are too few balls for %n colour(s).</source>
        <translation>
            <numerusform>每种颜色在球列中至少要有一个球，球列和手牌合计至少三个，因此球数不够 %n 种颜色。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped rows with only blank cells. Write - for each empty tube.</source>
        <translation>已跳过只含空白单元格的行。每根空试管请写一个 -。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Close other programs, or try something smaller.</source>
        <translation>内存不足。请关闭其他程序，或换一个小一些的。</translation>
    </message>
    <message>
        <source>An internal error occurred: %1. Please report it, with the puzzle.</source>
        <translation>发生内部错误：%1。请连同谜题一起报告。</translation>
    </message>
    <message>
        <source>Links cannot be opened. Copy the puzzle itself, and paste it.</source>
        <translation>无法打开链接。请复制谜题本身再粘贴。</translation>
    </message>
    <message>
        <source>This is a picture in the format %1, and no plug-in of Qt for that is installed. Save the picture as PNG or JPEG.</source>
        <translation>这是 %1 格式的图片，但未安装相应的 Qt 插件。请将图片另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>There is no folder “%1” to write “%2” in.</source>
        <translation>没有文件夹“%1”，无法写入“%2”。</translation>
    </message>
    <message>
        <source>The picture holds more things like these tubes, which were not read. This may be only a part of the level.</source>
        <translation>图片中还有类似试管的物体未被识别。这可能只是关卡的一部分。</translation>
    </message>
    <message>
        <source>The picture may hold empty tubes that were not found.</source>
        <translation>图片中可能还有未找到的空试管。</translation>
    </message>
    <message>
        <source>These tubes show a padlock or an advert, and are out of play: %1.</source>
        <translation>这些试管带有挂锁或广告，不能使用：%1。</translation>
    </message>
    <message>
        <source>These tubes may show a padlock or an advert, and were taken as locked: %1.</source>
        <translation>这些试管可能带有挂锁或广告，已按上锁处理：%1。</translation>
    </message>
    <message>
        <source>These tubes seem to be behind curtains: %1. Check what opens each.</source>
        <translation>这些试管似乎被帘子遮住：%1。请核对各自的打开条件。</translation>
    </message>
    <message>
        <source>Such a level can have from %1 to %2 tubes of that kind.</source>
        <translation>这样的关卡可以有 %1 到 %2 根此类试管。</translation>
    </message>
    <message>
        <source>“%1” is not a move rule. Use ball, run, pour or drain.</source>
        <translation>“%1”不是移动规则。请使用 ball、run、pour 或 drain。</translation>
    </message>
    <message>
        <source>“%1” is not a goal. Use unmixed or gathered.</source>
        <translation>“%1”不是目标。请使用 unmixed 或 gathered。</translation>
    </message>
    <message>
        <source>Tube %1 cannot be both “%2” and “%3”: a tube has each kind of mark once, and is closed in one way at most.</source>
        <translation>试管 %1 不能同时是“%2”和“%3”：每种标记只能有一个，且最多只能以一种方式封闭。</translation>
    </message>
    <message>
        <source>Tube %1 is closed until %2 is finished, but the level cannot have that colour.</source>
        <translation>试管 %1 要等%2完成才会打开，但此关卡不可能有这种颜色。</translation>
    </message>
    <message>
        <source>Tube %1 is locked, so it cannot hold balls.</source>
        <translation>试管 %1 已上锁，因此不能装球。</translation>
    </message>
    <message>
        <source>Tube %1 is bolted: nothing comes out of it.</source>
        <translation>试管 %1 带螺栓：只进不出。</translation>
    </message>
    <message>
        <source>Tube %1 takes only %2, not %3.</source>
        <translation>试管 %1 只接受%2，不接受%3。</translation>
    </message>
    <message>
        <source>Tube %1 is closed until a tube of %2 is finished.</source>
        <translation>完成一根%2试管后，试管 %1 才会打开。</translation>
    </message>
    <message numerus="yes">
        <source>Tube %2 is closed until %n tube(s) stand finished.</source>
        <translation>
            <numerusform>完成 %n 根试管后，试管 %2 才会打开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tube %1 is locked.</source>
        <translation>试管 %1 已上锁。</translation>
    </message>
    <message>
        <source>The bottom ball of tube %1 is hidden. Enter its colour first.</source>
        <translation>试管 %1 底部的球是隐藏的。请先输入它的颜色。</translation>
    </message>
    <message>
        <source>Cut the list of balls into tubes of %1.</source>
        <translation>已把球的列表按每管 %1 个切分。</translation>
    </message>
    <message>
        <source>Took the move rule “%1”, under which the stated move counts are right.</source>
        <translation>采用了移动规则“%1”，文中给出的步数在该规则下是正确的。</translation>
    </message>
    <message>
        <source>The row or the hand is part of an expression. Write each as one string.</source>
        <translation>球列或手牌是表达式的一部分。请把它们各写成一个字符串。</translation>
    </message>
    <message>
        <source>The text can also be read as %1.</source>
        <translation>这段文本也可以读作 %1。</translation>
    </message>
    <message>
        <source>“%1” stands next to the puzzle, and was not understood.</source>
        <translation>谜题旁边的“%1”未能理解。</translation>
    </message>
    <message>
        <source>This has the shape of a puzzle, but nothing in the text says that it is one.</source>
        <translation>这看起来像谜题，但文本中没有任何内容表明它是。</translation>
    </message>
    <message>
        <source>The text gives no hand, so it was read as *: any number of every colour. A contest may have other rules.</source>
        <translation>文本没有给出手牌，因此读作 *：每种颜色数量不限。竞赛题的规则可能不同。</translation>
    </message>
    <message>
        <source>“%1” was read as the mark “%2” on these tubes: %3. Games differ in what it means, and in whether they count from 0.</source>
        <translation>“%1”被读作这些试管上的标记“%2”：%3。各游戏对它的含义以及是否从 0 计数并不一致。</translation>
    </message>
    <message>
        <source>“%1” may change the rules, and was not applied.</source>
        <translation>“%1”可能改变规则，但未被应用。</translation>
    </message>
    <message>
        <source>The size of these tubes may be misread: %1.</source>
        <translation>这些试管的大小可能识别有误：%1。</translation>
    </message>
    <message>
        <source>“%3” in %4 breaks off, or is not valid JSON, at line %1, column %2.</source>
        <translation>%4 中的“%3”在第 %1 行第 %2 列中断或不是有效的 JSON。</translation>
    </message>
    <message>
        <source>“%2” in %3 is damaged: “%1” is missing or has a wrong value.</source>
        <translation>%3 中的“%2”已损坏：“%1”缺失或取值有误。</translation>
    </message>
    <message>
        <source>A newer Marblewise wrote “%3” in %4, in format %1, and this one reads up to format %2. That file is left as it is, so its stars do not show here. New stars are kept beside it.</source>
        <translation>%4 中的“%3”由较新的 Marblewise 以格式 %1 写入，而本版本最高只能读取格式 %2。该文件保持不变，因此其中的星星不会在此显示。新的星星会另存在它旁边。</translation>
    </message>
    <message>
        <source>The game has %1 lines; the limit for a saved game is %2.</source>
        <translation>这局有 %1 条变化；存档的上限是 %2 条。</translation>
    </message>
    <message>
        <source>Tube %1 has the mark “%2”, which is not known. Use fixed, only.R, until.R, after.2, locked or spare, with any colour, and any number from 1 to 64.</source>
        <translation>试管 %1 带有未知标记“%2”。请使用 fixed、only.R、until.R、after.2、locked 或 spare，颜色任意，数字为 1 到 64。</translation>
    </message>
    <message>
        <source>No such hidden ball is in view.</source>
        <translation>没有这样的隐藏球露出来。</translation>
    </message>
    <message>
        <source>The ball in tube %1 cannot be %2: the colours would not fill whole tubes. If an earlier answer was wrong, change that one first.</source>
        <translation>试管 %1 里的球不可能是%2：各颜色将无法装满整管。如果之前的回答有误，请先修改那一个。</translation>
    </message>
    <message>
        <source>This may be a new level, or the one that you were playing.</source>
        <translation>这可能是新关卡，也可能是你正在玩的那一关。</translation>
    </message>
    <message>
        <source>These tubes show something that the others lack: %1. Check whether they have a rule of their own.</source>
        <translation>这些试管上有其他试管没有的东西：%1。请检查它们是否有特殊规则。</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. Save it as CSV or plain text, in UTF-8.</source>
        <translation>这不是 UTF-8 文本。请以 UTF-8 编码另存为 CSV 或纯文本。</translation>
    </message>
    <message>
        <source>Some characters could not be read. Save the text as UTF-8.</source>
        <translation>有些字符无法读取。请将文本另存为 UTF-8。</translation>
    </message>
    <message>
        <source>If the text holds a level, give only the lines of its tubes, with - for each empty tube.</source>
        <translation>如果文本中有关卡，请只提供试管所在的行，每个空试管写作 -。</translation>
    </message>
    <message>
        <source>This record holds no puzzle, unlike those beside it.</source>
        <translation>与相邻的记录不同，这条记录中没有谜题。</translation>
    </message>
    <message>
        <source>The text shows that each tube is written from the bottom up.</source>
        <translation>文本表明每个试管都是从下到上书写的。</translation>
    </message>
    <message>
        <source>This was read as a Zuma row and hand, but may be two tubes. If so, add the empty tubes, or a title such as “Ball Sort”.</source>
        <translation>已按祖玛的一行球和手牌读取，但也可能是两个试管。如果是，请加上空试管，或加上“Ball Sort”之类的标题。</translation>
    </message>
    <message numerus="yes">
        <source>The next %n position(s), up to line %2, follow by moves, and were taken as its solution.</source>
        <translation>
            <numerusform>其后的 %n 个局面（到第 %2 行）由逐步移动得到，已视为它的解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few tubes are of the size that these colours need: %1. Is a ball of the wrong colour?</source>
        <translation>这些颜色所需大小的试管不够：%1。是否有球的颜色写错了？</translation>
    </message>
    <message>
        <source>Tube %1 is bolted, and holds more than one colour.</source>
        <translation>试管 %1 带螺栓，且装有不止一种颜色。</translation>
    </message>
    <message>
        <source>Too many balls for one tube: %1. Is one of the wrong colour?</source>
        <translation>球太多，一根试管装不下：%1。是否有球的颜色写错了？</translation>
    </message>
    <message>
        <source>Tube %1 never opens: too few of the balls that it waits for are in reach.</source>
        <translation>试管 %1 永远打不开：它所需的球，能取到的太少。</translation>
    </message>
    <message>
        <source>The balls in a bolted tube cannot leave it, and cannot end there.</source>
        <translation>某根带螺栓试管里的球既出不来，也不能留到最后。</translation>
    </message>
</context>
<context>
    <name>PuzzleListCard</name>
    <message>
        <source>Next flagged puzzle</source>
        <translation>下一个被标记的谜题</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>关闭列表</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
</context>
<context>
    <name>ReadingCard</name>
    <message>
        <source>It does not add up</source>
        <translation>数量对不上</translation>
    </message>
    <message>
        <source>Is this the right puzzle?</source>
        <translation>是这道谜题吗？</translation>
    </message>
    <message>
        <source>It adds up</source>
        <translation>数量对得上</translation>
    </message>
    <message>
        <source>Every colour has a number of balls that can be sorted. Check the move rule, which a picture does not show.</source>
        <translation>每种颜色的球数都能排好。请确认移动规则，图片里看不出来。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>The colours add up.</source>
        <translation>各颜色的数量对得上。</translation>
    </message>
    <message>
        <source>It is the level that I was playing</source>
        <translation>这是我正在玩的关卡</translation>
    </message>
</context>
<context>
    <name>ReadingChoice</name>
    <message>
        <source>The first ball is at the top</source>
        <translation>第一个球在顶部</translation>
    </message>
    <message>
        <source>The first ball is at the bottom</source>
        <translation>第一个球在底部</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>from the top down</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>from the bottom up</source>
        <translation>从下到上</translation>
    </message>
    <message>
        <source>Assumed the move rule “%1”.</source>
        <translation>已假定移动规则为“%1”。</translation>
    </message>
    <message>
        <source>Assumed that each tube is written %1.</source>
        <translation>已假定每个试管都是%1书写的。</translation>
    </message>
    <message>
        <source>If the move rule is “%1”:</source>
        <translation>如果移动规则是“%1”：</translation>
    </message>
    <message>
        <source>If the move rule is “%1”, and each tube is written %2:</source>
        <translation>如果移动规则是“%1”，且每个试管都是%2书写的：</translation>
    </message>
    <message>
        <source>If each tube is written %1:</source>
        <translation>如果每个试管都是%1书写的：</translation>
    </message>
    <message>
        <source>These moves would win under the move rule “%1”.</source>
        <translation>如果移动规则是“%1”，这些步骤可以获胜。</translation>
    </message>
    <message>
        <source>These moves would win under the move rule “%1”, with each tube written %2.</source>
        <translation>如果移动规则是“%1”且每个试管%2书写，这些步骤可以获胜。</translation>
    </message>
</context>
<context>
    <name>RowShape</name>
    <message>
        <source>Tubes in this row</source>
        <translation>这一排的试管数</translation>
    </message>
    <message>
        <source>Slots in each</source>
        <translation>每根的格数</translation>
    </message>
    <message>
        <source>Mark the next row, if any.</source>
        <translation>如有下一排，请继续框选。</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>移除这一排</translation>
    </message>
</context>
<context>
    <name>RowView</name>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>缩小（Ctrl+-）</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>放大（Ctrl++）</translation>
    </message>
</context>
<context>
    <name>RuleSegments</name>
    <message>
        <source>One ball</source>
        <translation>单球</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整组</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>倾倒</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>底部放出</translation>
    </message>
    <message>
        <source>A move carries the top ball</source>
        <translation>一步移动顶部的一个球</translation>
    </message>
    <message>
        <source>A move carries all top balls of one colour, if they all fit</source>
        <translation>一步移动顶部所有同色球，前提是全部装得下</translation>
    </message>
    <message>
        <source>A move carries as much of the top colour as fits, as in Water Sort</source>
        <translation>一步倒出顶部颜色，能装多少倒多少，如同倒水排序</translation>
    </message>
    <message>
        <source>A move carries as much of the bottom colour as fits</source>
        <translation>每步从底部放出同色，能装多少就放多少</translation>
    </message>
    <message>
        <source>Move rule</source>
        <translation>移动规则</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Zuma</source>
        <translation>祖玛</translation>
    </message>
    <message>
        <source>Ball Sort</source>
        <translation>彩球排序</translation>
    </message>
    <message>
        <source>Move balls from the top of a tube to an empty tube, or onto their own colour where there is room. The level is sorted when every tube is empty, or full of one colour.</source>
        <translation>把试管顶部的球移到空试管，或在有空位时移到同色球上。当每根试管都为空或装满同一种颜色时，关卡即完成。</translation>
    </message>
    <message>
        <source>A ball marked ? is hidden. It shows its colour when it comes to the top.</source>
        <translation>标有 ? 的球是隐藏的。它到达顶部时才会显示颜色。</translation>
    </message>
    <message>
        <source>Insert any ball of your hand at any gap of the row, the two ends included. Three or more neighbours of one colour vanish and the row closes, which may bring more together. Clear the row in the fewest moves; the hand need not be used up. The hand * holds any number of every colour.</source>
        <translation>把手中任意一个球插入一行中的任意空隙，包括两端。三个或更多相邻的同色球会消除，队列随即合拢，可能引发连锁。用最少的步数清空整行；手中的球不必用完。手牌 * 表示每种颜色都不限数量。</translation>
    </message>
    <message>
        <source>Games differ in what one move carries. One ball: the top ball. Whole run: all top balls of one colour, and only if they all fit. Pour: as many of them as fit, as in Water Sort. Drain: the same from the bottom of the tube.</source>
        <translation>不同游戏每步移动的内容不同。单球：顶部的球。整组：顶部所有同色球，且必须全部放得下。倾倒：能装多少就倒多少，如同倒水排序。底部放出：同上，但从试管底部放出。</translation>
    </message>
    <message>
        <source>Some games are won earlier: when no tube holds two colours, or when each colour is also in one tube only.</source>
        <translation>有些游戏更早获胜：没有试管混有两种颜色即可，或者还要求每种颜色只在一根试管中。</translation>
    </message>
    <message>
        <source>A bolted tube gives no balls, and one with a coloured rim takes only that colour. A curtain lifts when a tube is full of its colour, and a counter opens when so many tubes are finished at once. A tube with a padlock is out of play.</source>
        <translation>带螺栓的试管只进不出，带彩色管口的试管只接受该颜色。有试管装满帘子的颜色时帘子升起；同时完成指定数量的试管时计数器打开。带挂锁的试管不能使用。</translation>
    </message>
</context>
<context>
    <name>ScreenshotPane</name>
    <message>
        <source>Close the screenshot</source>
        <translation>关闭截图</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Only the tubes</source>
        <translation>只看试管</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>整张图片</translation>
    </message>
    <message>
        <source>To read it again, drag a box around:</source>
        <translation>要重新识别，请框选：</translation>
    </message>
    <message>
        <source>Drag a box around:</source>
        <translation>请框选：</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>一排</translation>
    </message>
    <message>
        <source>All tubes</source>
        <translation>所有试管</translation>
    </message>
    <message>
        <source>You say how many tubes the row has and how tall they are, and then mark the next</source>
        <translation>说明这一排有几根试管、每根多高，然后框选下一排</translation>
    </message>
    <message>
        <source>The tubes are looked for again, inside the box</source>
        <translation>在框内重新查找试管</translation>
    </message>
</context>
<context>
    <name>ScreenshotView</name>
    <message>
        <source>Your screenshot</source>
        <translation>你的截图</translation>
    </message>
</context>
<context>
    <name>SearchTree</name>
    <message>
        <source>passed over</source>
        <translation>被错过</translation>
    </message>
    <message>
        <source>%1 taken up</source>
        <translation>已取出 %1 个</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个在等待</translation>
    </message>
    <message>
        <source>Stack: %1, the top first</source>
        <translation>栈：%1 个，栈顶在前</translation>
    </message>
</context>
<context>
    <name>SeriesPage</name>
    <message>
        <source>Endless run</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Each level a little harder, and each with a proved par.</source>
        <translation>一关比一关难，每关都有经过证明的标准步数。</translation>
    </message>
    <message>
        <source>Mystery levels</source>
        <translation>神秘关卡</translation>
    </message>
    <message>
        <source>A ball shows its colour only when it comes to the top.</source>
        <translation>球到了顶部才会显示颜色。</translation>
    </message>
    <message>
        <source>Statistics, for both games</source>
        <translation>两种游戏的统计</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>达到标准步数</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连续天数</translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>玩第 %1 关</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Previous or next move</source>
        <translation>上一步或下一步</translation>
    </message>
    <message>
        <source>Previous or next wave</source>
        <translation>上一波或下一波</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>To the start or the end</source>
        <translation>跳到开头或结尾</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Zuma: take a ball; ← and → then choose the gap</source>
        <translation>祖玛：拿起一个球，再用 ← 和 → 选择空位</translation>
    </message>
    <message>
        <source>Ball Sort: choose a tube by its number</source>
        <translation>彩球排序：按编号选择试管</translation>
    </message>
    <message>
        <source>Ball Sort: choose a tube with the arrow keys</source>
        <translation>彩球排序：用方向键选择试管</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the ball back, stop a search, or cancel an edit</source>
        <translation>放回球、停止搜索或取消编辑</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>转到下一个控件</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Shift+← →</translation>
    </message>
    <message>
        <source>Ball Sort editor: the marks of a tube</source>
        <translation>彩球排序编辑器：试管的标记</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Zuma: the gap a line above or below</source>
        <translation>祖玛：上一行或下一行的空位</translation>
    </message>
    <message>
        <source>Pick up or put down; after a win, the next level</source>
        <translation>拿起或放下；获胜后进入下一关</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>The line has ended</source>
        <translation>这条变化已结束</translation>
    </message>
</context>
<context>
    <name>SideBySideDialog</name>
    <message>
        <source>My line beside the shortest</source>
        <translation>我的走法与最短解对照</translation>
    </message>
    <message>
        <source>Previous move (Left)</source>
        <translation>上一步（←）</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>下一步（→）</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SizeLimits</name>
    <message>
        <source>Choose a scale of at most %1.</source>
        <translation>请选择不超过 %1 的缩放比例。</translation>
    </message>
    <message>
        <source>Choose a sheet or slides as PDF.</source>
        <translation>请选择 PDF 步骤图或幻灯片。</translation>
    </message>
    <message>
        <source>Choose the move list, at a scale of at most %1.</source>
        <translation>请选择步骤列表，缩放比例不超过 %1。</translation>
    </message>
    <message>
        <source>No kind of picture holds so many moves. Choose a single position.</source>
        <translation>任何图片都容纳不了这么多步。请选择单个局面。</translation>
    </message>
    <message>
        <source>The animation is too large to make. %1</source>
        <translation>动画太大，无法生成。%1</translation>
    </message>
    <message>
        <source>With this many moves and balls, the picture is too large to make. %1</source>
        <translation>步数和球数太多，图片过大，无法生成。%1</translation>
    </message>
    <message>
        <source>A folder takes at most %1 slides. Choose PDF.</source>
        <translation>一个文件夹最多放 %1 张幻灯片。请选择 PDF。</translation>
    </message>
    <message>
        <source>At %1 × %2 pixels, the picture is too large to make. %3</source>
        <translation>图片达 %1 × %2 像素，过大而无法生成。%3</translation>
    </message>
    <message>
        <source>With this many moves and balls, the page would be over %1 KB. %2</source>
        <translation>步数和球数太多，页面会超过 %1 KB。%2</translation>
    </message>
    <message>
        <source>Choose PDF.</source>
        <translation>请选择 PDF。</translation>
    </message>
</context>
<context>
    <name>SlideChoices</name>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Move labels</source>
        <translation>走法标注</translation>
    </message>
    <message>
        <source>Move map</source>
        <translation>走法地图</translation>
    </message>
    <message>
        <source>The line that a shortcut takes</source>
        <translation>某种捷径的走法</translation>
    </message>
    <message>
        <source>Search tree, as chosen on its page</source>
        <translation>搜索树（按该页所选）</translation>
    </message>
    <message>
        <source>Chart of the methods</source>
        <translation>各方法的对比图</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Which hidden ball should be uncovered next?</source>
        <translation>接下来该露出哪个隐藏的球？</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1之后</translation>
    </message>
    <message>
        <source># step that took it up · g moves made</source>
        <translation># 取出的次序 · g 已走的步数</translation>
    </message>
    <message>
        <source>h estimate of the moves left</source>
        <translation>h 剩余步数的估价</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
</context>
<context>
    <name>SolutionList</name>
    <message>
        <source>Put on the board</source>
        <translation>放到棋盘上</translation>
    </message>
</context>
<context>
    <name>SortBoard</name>
    <message>
        <source>Ball Sort board</source>
        <translation>彩球排序棋盘</translation>
    </message>
    <message>
        <source>Type the number of one tube and then of another.</source>
        <translation>先输入一根试管的编号，再输入另一根的编号。</translation>
    </message>
</context>
<context>
    <name>SortLayout</name>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>玩家：%1</translation>
    </message>
    <message>
        <source>taken from here</source>
        <translation>从这里取出</translation>
    </message>
    <message>
        <source>put here</source>
        <translation>放到这里</translation>
    </message>
    <message>
        <source>The tubes are shown after each move.</source>
        <translation>图中是每步之后的试管。</translation>
    </message>
</context>
<context>
    <name>SortPage</name>
    <message>
        <source>For a new level, press Clear. Click or type colours to fill each tube from the bottom up. Space skips to the next tube, and Backspace takes a ball back.</source>
        <translation>要输入新关卡，请按“清空”。点击或键入颜色，从下往上填满每根试管。空格键跳到下一根试管，退格键撤回一个球。</translation>
    </message>
    <message numerus="yes">
        <source>Sorted in %n move(s)</source>
        <translation>
            <numerusform>%n 步完成</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>无步可走</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂色</translation>
    </message>
    <message>
        <source>Each colour that you pick goes into the next slot</source>
        <translation>所选颜色依次填入下一格</translation>
    </message>
    <message>
        <source>Pick a colour, then click the slots that have it</source>
        <translation>先选颜色，再点击该颜色所在的格子</translation>
    </message>
    <message>
        <source>Fill the rest with %1</source>
        <translation>其余填入%1</translation>
    </message>
    <message>
        <source>Drag the bottom layer of a tube to an empty tube or onto its own colour, or click one tube and then another.</source>
        <translation>把试管底层拖到空试管或同色上，或先后点击两根试管。</translation>
    </message>
    <message>
        <source>Drag a top ball to an empty tube or onto its own colour, or click one tube and then another.</source>
        <translation>把顶部的球拖到空试管或同色球上，或先后点击两根试管。</translation>
    </message>
    <message>
        <source>Fill each tube with one colour.</source>
        <translation>让每根试管装满同一种颜色。</translation>
    </message>
    <message>
        <source>Leave no tube with two colours.</source>
        <translation>不要让任何试管混有两种颜色。</translation>
    </message>
    <message>
        <source>Bring each colour into a tube of its own.</source>
        <translation>把每种颜色归入各自的试管。</translation>
    </message>
    <message>
        <source>Stuck on your phone? Paste a screenshot here, or click to send one.</source>
        <translation>在手机上卡关了？把截图粘贴到这里，或点击以发送。</translation>
    </message>
    <message>
        <source>Compare the level with your screenshot. Click a wrong cell in the picture to give it the next likeliest colour. A right click empties it.</source>
        <translation>请对照截图检查关卡。点击图中识别错的格子，可换成下一个最可能的颜色。右键点击可将其清空。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1：减少</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1：增加</translation>
    </message>
</context>
<context>
    <name>Storyboard</name>
    <message>
        <source>Start: groups vanish before move 1</source>
        <translation>开局：成组的球在第 1 步前消除</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>%1 / %2, by the player: %3</source>
        <translation>%1 / %2，玩家：%3</translation>
    </message>
    <message>
        <source>%1 / %2: %3</source>
        <translation>%1 / %2：%3</translation>
    </message>
</context>
<context>
    <name>StudyDialog</name>
    <message>
        <source>Study</source>
        <translation>研习</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>全部解</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>Test files</source>
        <translation>测试文件</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1（按键 %2）</translation>
    </message>
</context>
<context>
    <name>TestFilesPage</name>
    <message>
        <source>Writes Zuma cases of every kind, with proved answers, as numbered .in and .out files.</source>
        <translation>将各类祖玛用例及其已证明的答案写成带编号的 .in 和 .out 文件。</translation>
    </message>
    <message>
        <source>Cases of each kind</source>
        <translation>每类用例数</translation>
    </message>
    <message>
        <source>Most balls in the row</source>
        <translation>球列最多球数</translation>
    </message>
    <message>
        <source>Most balls in hand</source>
        <translation>手牌最多球数</translation>
    </message>
    <message>
        <source>Most colours</source>
        <translation>最多颜色数</translation>
    </message>
    <message>
        <source>With cases that are slow for plain search</source>
        <translation>包含让朴素搜索变慢的用例</translation>
    </message>
    <message>
        <source>In LeetCode’s form</source>
        <translation>使用 LeetCode 的格式</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The expected answer %1 is wrong. %2</source>
        <translation>预期答案 %1 是错的。%2</translation>
    </message>
    <message>
        <source>%1: %2, which is wrong</source>
        <translation>%1：%2，错误</translation>
    </message>
    <message>
        <source>%1: %2, which is right</source>
        <translation>%1：%2，正确</translation>
    </message>
    <message>
        <source>%1: %2, which is not settled</source>
        <translation>%1：%2，尚无定论</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>你的输出</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0 and up to %2, not “%3”.</source>
        <translation>--%1 只接受大于 0 且不超过 %2 的秒数，不接受“%3”。</translation>
    </message>
    <message>
        <source>Read from FILE; - is standard input.</source>
        <translation>从文件读取；- 表示标准输入。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The balls that a tube holds, if the level does not say.</source>
        <translation>关卡未说明时，每根试管可装的球数。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The level lists each tube from the top down.</source>
        <translation>关卡从上往下列出每根试管。</translation>
    </message>
    <message>
        <source>Print one JSON object a line, one line a puzzle.</source>
        <translation>每行输出一个 JSON 对象，每个谜题一行。</translation>
    </message>
    <message>
        <source>Time for each puzzle (default %1).</source>
        <translation>每个谜题的时间（默认 %1）。</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Memory for all searches (default %1).</source>
        <translation>所有搜索可用的内存（默认 %1）。</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Threads to use (default: one for each core).</source>
        <translation>使用的线程数（默认每个核心一个）。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1 to %2, not “%3”.</source>
        <translation>--%1 只接受 1 到 %2 的整数，不接受“%3”。</translation>
    </message>
    <message>
        <source>Give puzzles either as arguments or in one --file.</source>
        <translation>请通过参数或一个 --file 提供谜题，二者选一。</translation>
    </message>
    <message>
        <source>Type puzzles like zuma:RRBB/RB, one a line. Ctrl+D ends.</source>
        <translation>请输入形如 zuma:RRBB/RB 的谜题，每行一个。按 Ctrl+D 结束。</translation>
    </message>
    <message>
        <source>This command takes one puzzle, and the input holds more.</source>
        <translation>此命令只接受一个谜题，而输入中有多个。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Not legal. %1</source>
        <translation>不合规则。%1</translation>
    </message>
    <message>
        <source>Legal, but not a win.</source>
        <translation>合乎规则，但没有获胜。</translation>
    </message>
    <message>
        <source>Wins in %1.</source>
        <translation>%1获胜。</translation>
    </message>
    <message>
        <source>Wins in %1, and nothing is shorter.</source>
        <translation>%1获胜，没有更短的解。</translation>
    </message>
    <message>
        <source>Wins in %1, %2 more than the shortest.</source>
        <translation>%1获胜，比最短解多 %2。</translation>
    </message>
    <message>
        <source>Give a puzzle, and then the moves to check.</source>
        <translation>请先给出谜题，再给出要检查的走法。</translation>
    </message>
    <message>
        <source>PUZZLE MOVE...</source>
        <translation>谜题 走法...</translation>
    </message>
    <message>
        <source>Replay moves: are they legal, do they win, are they the shortest?</source>
        <translation>重放走法：是否合规、是否获胜、是否最短？</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 只接受 %2 之一，不接受“%3”。</translation>
    </message>
    <message>
        <source>--scale takes a number from %1 to %2, not “%3”.</source>
        <translation>--scale 只接受 %1 到 %2 之间的数，不接受“%3”。</translation>
    </message>
    <message>
        <source>“%1” names no format that export writes. End it in one of %2.</source>
        <translation>“%1”不是 export 支持的格式。请以 %2 之一结尾。</translation>
    </message>
    <message>
        <source>The ending of “%1” disagrees with --format.</source>
        <translation>“%1”的扩展名与 --format 不符。</translation>
    </message>
    <message>
        <source>--after goes only with --kind position.</source>
        <translation>--after 只能与 --kind position 一起使用。</translation>
    </message>
    <message>
        <source>This kind of picture comes as %1, not as %2.</source>
        <translation>这种图片可保存为 %1，不能保存为 %2。</translation>
    </message>
    <message>
        <source>These slides are a file each. Name a folder with -o and add --format %1, or end the name in .pdf.</source>
        <translation>这些幻灯片每张一个文件。请用 -o 指定文件夹并加上 --format %1，或让名称以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>--after takes a number of moves, not “%1”.</source>
        <translation>--after 只接受步数，不接受“%1”。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Give the name of a file.</source>
        <translation>“%1”是文件夹。请给出文件名。</translation>
    </message>
    <message>
        <source>“%1” is a file. Give the name of a folder.</source>
        <translation>“%1”是文件。请给出文件夹名。</translation>
    </message>
    <message>
        <source>“%1” exists. Add --force to replace it.</source>
        <translation>“%1”已存在。加上 --force 可替换它。</translation>
    </message>
    <message>
        <source>--own-moves takes the puzzle, its rule and the moves from a saved game. Name one with --file.</source>
        <translation>--own-moves 从存档中读取谜题、规则和走法。请用 --file 指定存档。</translation>
    </message>
    <message>
        <source>“%1” is not a saved game.</source>
        <translation>“%1”不是存档。</translation>
    </message>
    <message>
        <source>--moves takes moves of this game, such as “R@2 B@0” or “1-4 2-4”, not “%1”.</source>
        <translation>--moves 只接受本游戏的走法，如“R@2 B@0”或“1-4 2-4”，不接受“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>--after asks for more than the %n move(s) at hand.</source>
        <translation>
            <numerusform>--after 超过了现有的 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.</source>
        <translation>请用 -o 文件 指定图片。</translation>
    </message>
    <message>
        <source>There is no solution to draw, so “%1” was not written.</source>
        <translation>没有可绘制的解，因此未写入“%1”。</translation>
    </message>
    <message>
        <source>Wrote “%1”.</source>
        <translation>已写入“%1”。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The picture to write, or the folder for slides.</source>
        <translation>要写入的图片，或存放幻灯片的文件夹。</translation>
    </message>
    <message>
        <source>Replace the picture if it exists.</source>
        <translation>图片已存在时替换它。</translation>
    </message>
    <message>
        <source>One of %1 (default: a sheet, or an animation for GIF and WebP).</source>
        <translation>%1 之一（默认为步骤图，GIF 和 WebP 则为动画）。</translation>
    </message>
    <message>
        <source>One of %1 (default: by the ending, or png for a folder).</source>
        <translation>%1 之一（默认按扩展名，文件夹则为 png）。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>For a sheet as PDF: one of %1.</source>
        <translation>用于 PDF 步骤图：%1 之一。</translation>
    </message>
    <message>
        <source>Times the natural size, from %1 to %2.</source>
        <translation>原始大小的倍数，从 %1 到 %2。</translation>
    </message>
    <message>
        <source>FACTOR</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>The picture&apos;s heading.</source>
        <translation>图片的标题。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>How many tubes stand in a row.</source>
        <translation>每行放几根试管。</translation>
    </message>
    <message>
        <source>Draw these moves, and not the shortest solution.</source>
        <translation>绘制这些走法，而不是最短解。</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Draw the moves played in the saved game that --file names.</source>
        <translation>绘制 --file 所指存档中的走法。</translation>
    </message>
    <message>
        <source>Draw only the position after N of the moves.</source>
        <translation>只绘制 N 步之后的局面。</translation>
    </message>
    <message>
        <source>[PUZZLE] -o FILE</source>
        <translation>[谜题] -o 文件</translation>
    </message>
    <message>
        <source>Draw the shortest solution as a picture.</source>
        <translation>把最短解绘制成图片。</translation>
    </message>
    <message>
        <source>%1 --rule sets another.</source>
        <translation>%1 可用 --rule 另行指定。</translation>
    </message>
    <message>
        <source>%1 --capacity sets another.</source>
        <translation>%1 可用 --capacity 另行指定。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 KiB.</source>
        <translation>该行超过了 %1 KiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read standard input.</source>
        <translation>无法读取标准输入。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [options] %3
%4

%5

Example:
  %1 %2 %6
</source>
        <translation>用法：%1 %2 [选项] %3
%4

%5

示例：
  %1 %2 %6
</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>“%1” is not a command. Start with one of: %2.</source>
        <translation>“%1”不是命令。请以下列之一开头：%2。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>请参阅“%1 --help”。</translation>
    </message>
    <message>
        <source>Puzzle %1, %2 s: at least %3, best %4. Ctrl+C stops.</source>
        <translation>谜题 %1，%2 秒：至少 %3，目前最好 %4。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Puzzle %1, %2 s: at least %3. Ctrl+C stops.</source>
        <translation>谜题 %1，%2 秒：至少 %3。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>[TEXT...]</source>
        <translation>[文本...]</translation>
    </message>
    <message>
        <source>Print each puzzle that a text or file holds, in the notation.</source>
        <translation>用标准记法输出文本或文件中的每个谜题。</translation>
    </message>
    <message>
        <source>Say why there is no solution, or which shortcuts would miss it.</source>
        <translation>说明为何无解，或哪些捷径会漏掉答案。</translation>
    </message>
    <message>
        <source>[PUZZLE...]</source>
        <translation>[谜题...]</translation>
    </message>
    <message>
        <source>Find the shortest solution, and show each step.</source>
        <translation>找出最短解并显示每一步。</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>wave %1: %2</source>
        <translation>第 %1 波：%2</translation>
    </message>
    <message>
        <source>row %1, hand %2</source>
        <translation>球列 %1，手牌 %2</translation>
    </message>
    <message>
        <source>To go on, solve %1 with the colour that shows in tube %2.</source>
        <translation>要继续，请填入试管 %2 中出现的颜色后求解 %1。</translation>
    </message>
    <message>
        <source>No hidden ball can be uncovered.</source>
        <translation>无法露出任何隐藏的球。</translation>
    </message>
    <message>
        <source>The counts force the hidden colours: %1</source>
        <translation>由数量可推出隐藏的颜色：%1</translation>
    </message>
    <message>
        <source>Legal, and a hidden ball is on top, but not yet a win.</source>
        <translation>合乎规则，顶部有隐藏的球，但尚未获胜。</translation>
    </message>
    <message>
        <source>Name one game: zuma or sort.</source>
        <translation>请指定一种游戏：zuma 或 sort。</translation>
    </message>
    <message>
        <source>--%1 does not go with “%2”.</source>
        <translation>--%1 不能与“%2”一起使用。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not “%2”.</source>
        <translation>--%1 只接受整数，不接受“%2”。</translation>
    </message>
    <message>
        <source>To get the same again, add --seed %1</source>
        <translation>要再次得到相同结果，请加上 --seed %1</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to %2, not “%3”.</source>
        <translation>--%1 只接受 0 到 %2 的整数，不接受“%3”。</translation>
    </message>
    <message>
        <source>--difficulty takes easy, medium or hard, not “%1”.</source>
        <translation>--difficulty 只接受 easy、medium 或 hard，不接受“%1”。</translation>
    </message>
    <message>
        <source>No more different puzzles were found. Try a larger size.</source>
        <translation>找不到更多不同的谜题。请加大规模。</translation>
    </message>
    <message>
        <source>Make solvable puzzles whose fewest moves are proved.</source>
        <translation>生成可解且最少步数已证明的谜题。</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>相同的种子得到相同的谜题。</translation>
    </message>
    <message>
        <source>How many puzzles; with --tests, how many of each kind.</source>
        <translation>谜题数量；使用 --tests 时为每类的数量。</translation>
    </message>
    <message>
        <source>easy, medium (the default) or hard.</source>
        <translation>easy、medium（默认）或 hard。</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Balls in the row, or in a tube.</source>
        <translation>球列或每根试管中的球数。</translation>
    </message>
    <message>
        <source>Colours in the row, or in the tubes.</source>
        <translation>球列或试管中的颜色数。</translation>
    </message>
    <message>
        <source>Moves in the shortest solution.</source>
        <translation>最短解的步数。</translation>
    </message>
    <message>
        <source>Zuma: balls in hand.</source>
        <translation>祖玛：手中的球数。</translation>
    </message>
    <message>
        <source>Zuma: the shortest solution has to split a pair.</source>
        <translation>祖玛：最短解必须拆开一对。</translation>
    </message>
    <message>
        <source>Zuma: labelled cases with answers, to test a program.</source>
        <translation>祖玛：带标签和答案的用例，用于测试程序。</translation>
    </message>
    <message>
        <source>Ball Sort: the same as --size.</source>
        <translation>彩球排序：与 --size 相同。</translation>
    </message>
    <message>
        <source>Ball Sort: empty tubes.</source>
        <translation>彩球排序：空试管数。</translation>
    </message>
    <message>
        <source>The game&apos;s level pack, with each par.</source>
        <translation>该游戏的关卡包及各关的标准步数。</translation>
    </message>
    <message>
        <source>Ball Sort: ball (the default), run, pour or drain.</source>
        <translation>彩球排序：ball（默认）、run、pour 或 drain。</translation>
    </message>
    <message>
        <source>Ball Sort: unmixed or gathered.</source>
        <translation>彩球排序：unmixed 或 gathered。</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Ball Sort: further tubes that are bolted.</source>
        <translation>彩球排序：额外的螺栓试管数。</translation>
    </message>
    <message>
        <source>Ball Sort: further tubes that take one colour.</source>
        <translation>彩球排序：额外的单色试管数。</translation>
    </message>
    <message>
        <source>Ball Sort: full tubes behind a curtain.</source>
        <translation>彩球排序：被帘子遮住的满试管数。</translation>
    </message>
    <message>
        <source>Ball Sort: full tubes behind a counter.</source>
        <translation>彩球排序：带计数器的满试管数。</translation>
    </message>
    <message>
        <source>Ball Sort: further tubes that are locked.</source>
        <translation>彩球排序：额外的上锁试管数。</translation>
    </message>
    <message>
        <source>With --pack: the pack of special tubes.</source>
        <translation>与 --pack 一起使用：特殊试管关卡包。</translation>
    </message>
    <message>
        <source>tube %1: %2</source>
        <translation>试管 %1：%2</translation>
    </message>
    <message>
        <source>tube %1 opens</source>
        <translation>试管 %1 打开</translation>
    </message>
    <message>
        <source>--pace takes seconds from %1 to %2, not “%3”.</source>
        <translation>--pace 接受 %1 到 %2 秒，而不是“%3”。</translation>
    </message>
    <message>
        <source>How long a move of an animation takes.</source>
        <translation>动画中每一步的时长。</translation>
    </message>
    <message>
        <source>The puzzle may be misread. %1</source>
        <translation>谜题可能读错了。%1</translation>
    </message>
    <message>
        <source>Play Ball Sort by this move rule: ball, run, pour or drain.</source>
        <translation>按此移动规则玩彩球排序：ball、run、pour 或 drain。</translation>
    </message>
    <message>
        <source>--rule takes ball, run, pour or drain, not “%1”.</source>
        <translation>--rule 只接受 ball、run、pour 或 drain，而不是“%1”。</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>True distance</source>
        <translation>实际距离</translation>
    </message>
    <message>
        <source>Solve by each textbook method, and count its states.</source>
        <translation>用每种教科书方法求解，并统计其状态数。</translation>
    </message>
    <message>
        <source>--%1 goes only with %2.</source>
        <translation>--%1 只能用于 %2。</translation>
    </message>
    <message>
        <source>--generate makes the puzzles, so it takes none and no --rule.</source>
        <translation>--generate 会自行生成题目，因此不接受题目，也不接受 --rule。</translation>
    </message>
    <message>
        <source>METHOD</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Sheet or slides: say what is special about each move.</source>
        <translation>图解或幻灯片：标注每一步的特别之处。</translation>
    </message>
    <message>
        <source>Sheet or slides: add what each first move costs.</source>
        <translation>图解或幻灯片：加上每种第一步的代价。</translation>
    </message>
    <message>
        <source>Sheet or slides: add the line that this shortcut takes.</source>
        <translation>图解或幻灯片：加上这种捷径的走法。</translation>
    </message>
    <message>
        <source>Tree: the textbook method (default: A*).</source>
        <translation>搜索树：教科书方法（默认为 A*）。</translation>
    </message>
    <message>
        <source>Tree: the search after N steps.</source>
        <translation>搜索树：N 步之后的搜索。</translation>
    </message>
    <message>
        <source>Worksheet: new puzzles of rising difficulty.</source>
        <translation>练习卷：难度递增的新题。</translation>
    </message>
    <message>
        <source>Worksheet: how many new puzzles.</source>
        <translation>练习卷：新题的数量。</translation>
    </message>
    <message>
        <source>Worksheet: 2, 4, 6 or 8 puzzles to a page.</source>
        <translation>练习卷：每页 2、4、6 或 8 道题。</translation>
    </message>
    <message>
        <source>a picture of moves</source>
        <translation>展示走法的图片</translation>
    </message>
    <message>
        <source>With --tests, --%1 takes a number from %2 to %3.</source>
        <translation>使用 --tests 时，--%1 须为 %2 到 %3 的数字。</translation>
    </message>
    <message>
        <source>Name a folder for the cases with -o.</source>
        <translation>请用 -o 指定存放用例的文件夹。</translation>
    </message>
    <message>
        <source>With --tests: add cases that are slow for plain search.</source>
        <translation>与 --tests 连用：加入让朴素搜索变慢的用例。</translation>
    </message>
    <message>
        <source>With --tests: write the inputs in LeetCode&apos;s form.</source>
        <translation>与 --tests 连用：按 LeetCode 的格式写出输入。</translation>
    </message>
    <message>
        <source>With --tests: write numbered .in and .out files.</source>
        <translation>与 --tests 连用：写出带编号的 .in 和 .out 文件。</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>With -o: replace files that exist.</source>
        <translation>与 -o 连用：替换已有的文件。</translation>
    </message>
    <message>
        <source>%1: %2, %3 passed</source>
        <translation>%1：%2，通过 %3</translation>
    </message>
    <message>
        <source>Judging was stopped.</source>
        <translation>评测已停止。</translation>
    </message>
    <message>
        <source>Another seed gives other cases.</source>
        <translation>换一个种子会得到其他用例。</translation>
    </message>
    <message>
        <source>Print one JSON object a line, one line a program.</source>
        <translation>每行打印一个 JSON 对象，每个程序一行。</translation>
    </message>
    <message>
        <source>--number prints nothing else, so it does not go with --%1.</source>
        <translation>--number 不打印其他内容，因此不能与 --%1 连用。</translation>
    </message>
    <message>
        <source>Count and list the shortest solutions.</source>
        <translation>统计并列出全部最短解。</translation>
    </message>
    <message>
        <source>Print only the fewest moves, or -1. Lines “ROW HAND” are answered as they arrive.</source>
        <translation>只打印最少步数或 -1。“球列 手牌”各行随到随答。</translation>
    </message>
    <message>
        <source>States for each textbook method (default %1).</source>
        <translation>每种教科书方法的状态数上限（默认 %1）。</translation>
    </message>
    <message>
        <source>Name one shell: bash, zsh or fish.</source>
        <translation>请指定一种 shell：bash、zsh 或 fish。</translation>
    </message>
    <message>
        <source>Print the script with which a shell completes these commands.</source>
        <translation>打印供 shell 补全这些命令的脚本。</translation>
    </message>
    <message numerus="yes">
        <source>Program %1 of %2: %n case(s) run</source>
        <translation>
            <numerusform>程序 %1/%2：已运行 %n 个用例</numerusform>
        </translation>
    </message>
    <message>
        <source>Print the man page, with every option.</source>
        <translation>打印包含所有选项的手册页。</translation>
    </message>
    <message>
        <source>Zuma is written zuma:ROW/HAND, as in zuma:WWRRBBWW/WRBRW. The move R@2 puts
an R after ball 2. Ball Sort is written sort:RULE:CAPACITY:TUBES, each tube
bottom first, as in sort:ball:3:RBB,BRR,-. The move 1-3 goes from tube 1 to
tube 3. Puzzles come from the arguments, from --file, or else from standard
input. Text from a problem page, a test or a level file is read as well.

The hand * holds any number of every colour. A tube may end in the marks
+fixed, +only.R, +until.R, +after.2, +locked and +spare. The rule is ball,
run, pour or drain, and may end in the goal +unmixed or +gathered.

Exit status: 0 answered, 1 failed, 2 bad input or usage, 3 a limit was
reached, 4 an expected answer is wrong, the moves do not win, or a judged
program is not accepted.
</source>
        <translation>祖玛写作 zuma:球列/手牌，如 zuma:WWRRBBWW/WRBRW。走法 R@2 表示把 R 放在
第 2 个球之后。彩球排序写作 sort:规则:容量:试管，每根试管从下往上写，如
sort:ball:3:RBB,BRR,-。走法 1-3 表示从试管 1 移到试管 3。谜题来自参数、
--file 或标准输入。题目页面、测试或关卡文件中的文本也能读取。

手牌 * 表示每种颜色数量不限。试管后可加标记 +fixed、+only.R、+until.R、
+after.2、+locked 和 +spare。规则为 ball、run、pour 或 drain，其后可加目标
+unmixed 或 +gathered。

退出状态：0 已作答，1 失败，2 输入或用法有误，3 达到限制，
4 预期答案有误、走法未能获胜或程序未通过评测。
</translation>
    </message>
    <message>
        <source>Usage: %1 COMMAND [options]

Commands:
%2
%3
“%1 COMMAND --help” lists a command&apos;s options.
“%1 --version” shows the version.
</source>
        <translation>用法：%1 命令 [选项]

命令：
%2
%3
“%1 命令 --help”列出命令的选项。
“%1 --version”显示版本。
</translation>
    </message>
    <message>
        <source>%1, %2 s. Ctrl+C stops.</source>
        <translation>%1，%2 秒。Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>The difficulty is not known while balls are hidden.</source>
        <translation>还有隐藏的球，难度未知。</translation>
    </message>
    <message>
        <source>The same as puzzle %1, but for colour names, tube order or mirroring.</source>
        <translation>与第 %1 题相同，只是颜色名称、试管顺序或方向不同。</translation>
    </message>
    <message>
        <source>Say how hard each puzzle is, and find duplicates and wrong pars.</source>
        <translation>给出每题的难度，并找出重复的题目和错误的标准步数。</translation>
    </message>
    <message>
        <source>  With %1: %2</source>
        <translation>  使用 %1：%2</translation>
    </message>
    <message>
        <source>The level lists each tube from the bottom up.</source>
        <translation>关卡按从下到上的顺序列出每个试管。</translation>
    </message>
    <message>
        <source>Give either --top-first or --bottom-first.</source>
        <translation>--top-first 和 --bottom-first 只能指定一个。</translation>
    </message>
    <message>
        <source>%1 If not, add %2.</source>
        <translation>%1如果不是，请加上 %2。</translation>
    </message>
    <message>
        <source>Name a source file, a folder, or a command after “--”.</source>
        <translation>请指定源文件、文件夹，或在“--”之后给出命令。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>CPU time: %1</source>
        <translation>CPU 时间：%1</translation>
    </message>
    <message>
        <source>Failures:</source>
        <translation>未通过：</translation>
    </message>
    <message>
        <source>Nothing was run. --no-sandbox runs programs with your own rights.</source>
        <translation>没有运行任何程序。--no-sandbox 会以你自己的权限运行程序。</translation>
    </message>
    <message>
        <source>FILE... | FOLDER... | -- COMMAND...</source>
        <translation>文件... | 文件夹... | -- 命令...</translation>
    </message>
    <message>
        <source>Run Zuma programs in a sandbox, and test their answers.</source>
        <translation>在沙箱中运行祖玛程序并检验其答案。</translation>
    </message>
    <message>
        <source>CPU time for each case (default %1).</source>
        <translation>每个用例的 CPU 时间（默认 %1）。</translation>
    </message>
    <message>
        <source>Add the Zuma puzzles in FILE to the cases.</source>
        <translation>把文件中的祖玛谜题加入用例。</translation>
    </message>
    <message>
        <source>Write the grades to FILE, a row for each program.</source>
        <translation>把成绩写入文件，每个程序一行。</translation>
    </message>
    <message>
        <source>Run the programs with your own rights.</source>
        <translation>以你自己的权限运行程序。</translation>
    </message>
    <message>
        <source>Slides: add the chart of the textbook methods.</source>
        <translation>幻灯片：加入教科书方法的对比图。</translation>
    </message>
    <message>
        <source>Slides: add the search tree, step by step.</source>
        <translation>幻灯片：加入逐步展开的搜索树。</translation>
    </message>
    <message>
        <source>Tree: a second method, side by side with the first.</source>
        <translation>搜索树：与第一种方法并排的第二种方法。</translation>
    </message>
    <message>
        <source>Worksheet: put the answers into this PDF.</source>
        <translation>练习卷：把答案写入这个 PDF。</translation>
    </message>
    <message>
        <source>--kind tree or --tree</source>
        <translation>--kind tree 或 --tree</translation>
    </message>
    <message>
        <source>--key takes a second file that ends in .pdf, not “%1”.</source>
        <translation>--key 需要另一个以 .pdf 结尾的文件，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>TextLinesView</name>
    <message>
        <source>The lines of the text</source>
        <translation>文本的各行</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>The marked lines were read. Select lines to read only those.</source>
        <translation>已读取标记的行。选择若干行即可只读取这些行。</translation>
    </message>
    <message>
        <source>Read the whole text</source>
        <translation>读取全文</translation>
    </message>
    <message>
        <source>Select the lines that hold the level</source>
        <translation>请选择关卡所在的行</translation>
    </message>
    <message>
        <source>It does not add up</source>
        <translation>数量对不上</translation>
    </message>
    <message>
        <source>Which one is your level?</source>
        <translation>哪一个是你的关卡？</translation>
    </message>
    <message>
        <source>What does a move carry?</source>
        <translation>一步移动多少？</translation>
    </message>
    <message>
        <source>Is this the right puzzle?</source>
        <translation>是这道谜题吗？</translation>
    </message>
    <message>
        <source>Add empty tubes</source>
        <translation>添加空试管</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Paste a puzzle, a screenshot or a list of moves</source>
        <translation>粘贴谜题、截图或走法列表</translation>
    </message>
    <message>
        <source>End phone link</source>
        <translation>断开手机</translation>
    </message>
</context>
<context>
    <name>TreeControls</name>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>放到棋盘上</translation>
    </message>
    <message>
        <source>Or click any position of the tree</source>
        <translation>也可点击树中的任一局面</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Second method</source>
        <translation>第二种方法</translation>
    </message>
</context>
<context>
    <name>TreeNode</name>
    <message>
        <source>won</source>
        <translation>获胜</translation>
    </message>
</context>
<context>
    <name>Tube</name>
    <message>
        <source>Tube %1: %2</source>
        <translation>试管 %1：%2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>TubeMenu</name>
    <message>
        <source>Bolted: gives nothing</source>
        <translation>螺栓：只进不出</translation>
    </message>
    <message>
        <source>Takes only</source>
        <translation>只接受</translation>
    </message>
    <message>
        <source>Curtain, lifted by</source>
        <translation>帘子，升起条件</translation>
    </message>
    <message>
        <source>Counter, opened by</source>
        <translation>计数器，打开条件</translation>
    </message>
    <message numerus="yes">
        <source>%n finished tube(s)</source>
        <translation>
            <numerusform>完成 %n 根试管</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>上锁</translation>
    </message>
    <message>
        <source>No marks</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>Spare: must end empty</source>
        <translation>备用：最后必须清空</translation>
    </message>
</context>
<context>
    <name>Uncovered</name>
    <message>
        <source>Poured</source>
        <translation>倒出</translation>
    </message>
    <message>
        <source>Newly in view</source>
        <translation>新露出</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出？</translation>
    </message>
    <message>
        <source>All is saved now.</source>
        <translation>现在已全部保存。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>不退出</translation>
    </message>
</context>
<context>
    <name>UnsolvableHelpCard</name>
    <message>
        <source>Show from the start</source>
        <translation>从开局演示</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Searching for %1 s</source>
        <translation>已搜索 %1 秒</translation>
    </message>
    <message numerus="yes">
        <source>Switch to %n move(s)</source>
        <translation>
            <numerusform>换成 %n 步的解</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>继续搜索</translation>
    </message>
    <message numerus="yes">
        <source>Show %n move(s) from the start</source>
        <translation>
            <numerusform>从开局演示 %n 步解法</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最短：%1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Best found: %1, not proved shortest (at least %2)</source>
        <translation>目前最好：%1，未证明最短（至少 %2）</translation>
    </message>
    <message>
        <source>A hidden ball is on top: its colour is needed to go on</source>
        <translation>顶部有隐藏的球：需要知道它的颜色才能继续</translation>
    </message>
    <message>
        <source>Not solved yet: a hidden ball is uncovered in %1</source>
        <translation>尚未解开：%1后会露出一个隐藏的球</translation>
    </message>
    <message>
        <source>Not known: a solution would take at least %1</source>
        <translation>尚不清楚：解至少需要 %1</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>The time limit was reached.</source>
        <translation>已达到时间上限。</translation>
    </message>
    <message>
        <source>The memory limit was reached.</source>
        <translation>已达到内存上限。</translation>
    </message>
    <message>
        <source>The limit on positions was reached.</source>
        <translation>已达到局面数上限。</translation>
    </message>
    <message>
        <source>%1 → %2, %3</source>
        <translation>%1 → %2，%3</translation>
    </message>
    <message>
        <source>%1 at the front</source>
        <translation>%1放在最前面</translation>
    </message>
    <message>
        <source>%1 after ball %2</source>
        <translation>%1放在第 %2 个球后</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>整组</translation>
    </message>
    <message>
        <source>pour</source>
        <translation>倾倒</translation>
    </message>
    <message>
        <source>one ball</source>
        <translation>单球</translation>
    </message>
    <message>
        <source>Move rule: %1</source>
        <translation>移动规则：%1</translation>
    </message>
    <message>
        <source>No extra tube was found that solves it.</source>
        <translation>没有找到能解开它的额外试管。</translation>
    </message>
    <message numerus="yes">
        <source>An extra tube with %n slot(s) solves it.</source>
        <translation>
            <numerusform>加一根 %n 格的试管即可解开。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 extra tubes solve it, with %2 slots.</source>
        <translation>加 %1 根试管即可解开，格数为 %2。</translation>
    </message>
    <message>
        <source>Nothing smaller does.</source>
        <translation>再小就不行。</translation>
    </message>
    <message>
        <source>Whether less would do is not known.</source>
        <translation>更小是否可行尚不清楚。</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>使用%1</translation>
    </message>
    <message>
        <source>move %1 from tube %2</source>
        <translation>移动试管 %2 中的%1</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>底部放出</translation>
    </message>
    <message>
        <source>no mixed tube</source>
        <translation>没有混色试管</translation>
    </message>
    <message>
        <source>one tube a colour</source>
        <translation>每色一管</translation>
    </message>
    <message>
        <source>full tubes</source>
        <translation>装满试管</translation>
    </message>
    <message>
        <source>bolted</source>
        <translation>带螺栓</translation>
    </message>
    <message>
        <source>takes only %1</source>
        <translation>只接受%1</translation>
    </message>
    <message>
        <source>closed until %1 is finished</source>
        <translation>完成%1后打开</translation>
    </message>
    <message numerus="yes">
        <source>closed until %n tube(s) stand finished</source>
        <translation>
            <numerusform>完成 %n 根试管后打开</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已上锁</translation>
    </message>
    <message>
        <source>Move rule: %1. Goal: %2</source>
        <translation>移动规则：%1。目标：%2</translation>
    </message>
    <message numerus="yes">
        <source>Unlocking %n tube(s) solves it: %1.</source>
        <translation>
            <numerusform>解锁 %n 根试管即可解开：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>再少就不行。</translation>
    </message>
    <message>
        <source>Whether fewer would do is not known.</source>
        <translation>更少是否可行尚不清楚。</translation>
    </message>
    <message>
        <source>Unlock every locked tube.</source>
        <translation>解锁所有上锁的试管。</translation>
    </message>
    <message>
        <source>spare: must end empty</source>
        <translation>备用：最后必须清空</translation>
    </message>
    <message>
        <source>If some stay behind, pour again</source>
        <translation>如有剩余，再倒一次</translation>
    </message>
    <message>
        <source>Not known whether there is a solution</source>
        <translation>尚不清楚是否有解</translation>
    </message>
    <message>
        <source>No extra tube of the usual size can help.</source>
        <translation>再加常规大小的试管也没有用。</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什么？</translation>
    </message>
    <message>
        <source>Solve a level from my phone</source>
        <translation>求解手机上的关卡</translation>
    </message>
    <message>
        <source>Study a Zuma puzzle</source>
        <translation>研究祖玛谜题</translation>
    </message>
    <message>
        <source>A screenshot or a puzzle&apos;s text can also be pasted, or dropped on the window.</source>
        <translation>也可以把截图或谜题文本粘贴、拖放到窗口中。</translation>
    </message>
    <message>
        <source>Play some levels</source>
        <translation>玩几关</translation>
    </message>
</context>
<context>
    <name>WinMark</name>
    <message>
        <source>helped</source>
        <translation>有提示</translation>
    </message>
</context>
<context>
    <name>WindowSlot</name>
    <message numerus="yes">
        <source>Last time you had %n more window(s) open. Those games are kept too.</source>
        <translation>
            <numerusform>上次还开着 %n 个窗口，其中的对局也已保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Zuma: insert balls from the hand. Three or more neighbours of one colour vanish, and the row closes. Write R@2 for an R after ball 2, and R@0 for one at the front.</source>
        <translation>祖玛：插入手中的球。三个或更多相邻的同色球会消除，球列随即合拢。R@2 表示在第 2 个球之后插入 R，R@0 表示插在最前面。</translation>
    </message>
    <message>
        <source>Ball Sort: move balls to an empty tube, or onto their own colour where there is room. Write 1-3 for a move from tube 1 to tube 3.</source>
        <translation>彩球排序：把球移入空试管，或在有空位时移到同色球上。1-3 表示从 1 号试管移到 3 号试管。</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Other solutions of the same length may exist.</source>
        <translation>可能还有步数相同的其他解。</translation>
    </message>
</context>
<context>
    <name>WorksheetChoices</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>New ones</source>
        <translation>新题</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>我的列表</translation>
    </message>
    <message>
        <source>New puzzles of the game on show, in rising difficulty. To use your own, first open or paste a list of them.</source>
        <translation>当前游戏的新题，难度递增。若要使用自己的题目，请先打开或粘贴题目列表。</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>换一批题</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>ZumaBoard</name>
    <message>
        <source>Zuma board</source>
        <translation>祖玛棋盘</translation>
    </message>
    <message>
        <source>Holding %1 at gap %2</source>
        <translation>拿着%1，位于空位 %2</translation>
    </message>
    <message>
        <source>Type a ball&apos;s letter, choose a gap with Left and Right, and press Enter.</source>
        <translation>键入球的字母，用左右方向键选择空位，再按回车。</translation>
    </message>
    <message numerus="yes">
        <source>Hand: %n ball(s)</source>
        <translation>
            <numerusform>手牌：%n 个球</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s)</source>
        <translation>
            <numerusform>%n 步清空</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>球已用完</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Groups vanish before move 1</source>
        <translation>成组的球在第 1 步前消除</translation>
    </message>
    <message>
        <source>The row is cleared</source>
        <translation>球列已清空</translation>
    </message>
    <message>
        <source>Hand: any number of every colour</source>
        <translation>手牌：每种颜色不限数量</translation>
    </message>
</context>
<context>
    <name>ZumaLayout</name>
    <message>
        <source>Start: groups vanish before move 1</source>
        <translation>开局：成组的球在第 1 步前消除</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>The cascade goes on</source>
        <translation>连锁继续</translation>
    </message>
    <message>
        <source>The row is cleared</source>
        <translation>球列已清空</translation>
    </message>
    <message>
        <source>What remains</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>inserted ball</source>
        <translation>插入的球</translation>
    </message>
    <message>
        <source>balls that vanish</source>
        <translation>消除的球</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>球列</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n 个球</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZumaPage</name>
    <message>
        <source>Drag a ball from your hand into the row. Three alike vanish. Clear the row in as few moves as you can.</source>
        <translation>把手中的球拖进球列。三个同色球会消除。用尽量少的步数清空球列。</translation>
    </message>
    <message>
        <source>Type the row and the hand, or drag balls from the palette. Drag a ball away to delete it.</source>
        <translation>键入球列和手牌，或从调色板拖入球。把球拖走即可删除。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>球列</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手牌</translation>
    </message>
</context>
<context>
    <name>ZumaPiece</name>
    <message>
        <source>Ball %1 of the row: %2</source>
        <translation>球列第 %1 个球：%2</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>手中：%1</translation>
    </message>
</context>
<context>
    <name>ZumaRows</name>
    <message>
        <source>The player inserts %1</source>
        <translation>玩家插入：%1</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>插入：%1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) gone</source>
        <translation>
            <numerusform>消除 %n 个球</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand: any ball</source>
        <translation>手牌：任意球</translation>
    </message>
    <message>
        <source>Hand empty</source>
        <translation>手牌已空</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手牌</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Play and solve Zuma and Ball Sort puzzles.</source>
        <translation>游玩并求解祖玛和彩球排序谜题。</translation>
    </message>
    <message>
        <source>A puzzle such as zuma:RRBB/RB, or a file.</source>
        <translation>形如 zuma:RRBB/RB 的谜题，或一个文件。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::BallQuestion</name>
    <message>
        <source>Which colour is ball %1 of tube %2, from the bottom?</source>
        <translation>试管 %2 从下往上第 %1 个球是什么颜色？</translation>
    </message>
    <message>
        <source>What is on top of tube %1 now?</source>
        <translation>试管 %1 的顶部现在是什么？</translation>
    </message>
    <message>
        <source>What is at the bottom of tube %1 now?</source>
        <translation>试管 %1 的底部现在是什么？</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>What no longer adds up is hidden again.</source>
        <translation>对不上的球已重新隐藏。</translation>
    </message>
    <message>
        <source>Tube %1: %2, and then?</source>
        <translation>试管 %1：%2，然后呢？</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Coach</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from here</source>
        <translation>
            <numerusform>从这里还需 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n move(s); the shortest is not known yet</source>
        <translation>
            <numerusform>可在 %n 步内获胜；最短解尚不清楚</numerusform>
        </translation>
    </message>
    <message>
        <source>Not known while balls are hidden</source>
        <translation>有隐藏的球，无法判断</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚不清楚</translation>
    </message>
    <message>
        <source>Lost since move %1</source>
        <translation>从第 %1 步起已无法获胜</translation>
    </message>
    <message>
        <source>No solution from the start</source>
        <translation>从开局起就无解</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已无法获胜</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Hint: %1. It wins, but is not proved best.</source>
        <translation>提示：%1。能获胜，但未证明最佳。</translation>
    </message>
    <message>
        <source>Hint: %1. It leads to a hidden ball.</source>
        <translation>提示：%1。这会露出一个隐藏的球。</translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>从这里起没有能获胜的走法。</translation>
    </message>
    <message>
        <source>Not known yet. Solve searches for longer.</source>
        <translation>尚不清楚。“求解”会搜索更久。</translation>
    </message>
    <message>
        <source>%1: %2 in all, where the shortest has %3</source>
        <translation>%1：共 %2 步，最短为 %3 步</translation>
    </message>
</context>
<context>
    <name>marblewise::app::DataErrors</name>
    <message>
        <source>What was kept from last time could not be read: %1 The file is now %2.</source>
        <translation>无法读取上次保留的内容：%1 该文件现为 %2。</translation>
    </message>
    <message>
        <source>Not saved yet. Marblewise keeps trying, in %1.</source>
        <translation>尚未保存。Marblewise 会继续尝试写入 %1。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Exporter</name>
    <message>
        <source>position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Choose a folder for the slides</source>
        <translation>选择存放幻灯片的文件夹</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n slide(s) in that folder?</source>
        <translation>
            <numerusform>要替换该文件夹中的 %n 张幻灯片吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Finding the shortest solution…</source>
        <translation>正在寻找最短解…</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Game</name>
    <message>
        <source>The game in progress was put aside.</source>
        <translation>进行中的对局已暂时搁置。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The level that you were editing was put aside.</source>
        <translation>正在编辑的关卡已暂时搁置。</translation>
    </message>
    <message>
        <source>Back to the earlier game.</source>
        <translation>已回到之前的对局。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>This is the opening.</source>
        <translation>已回到开局。</translation>
    </message>
    <message>
        <source>Back to the earlier game</source>
        <translation>回到上一局</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>第 %1 行：</translation>
    </message>
    <message>
        <source>The line was deleted.</source>
        <translation>已删除这条变化。</translation>
    </message>
    <message>
        <source>Move %1 cannot have been made so, and the game went back to before it.</source>
        <translation>第 %1 步不可能这样走，已退回到这一步之前。</translation>
    </message>
    <message>
        <source>The last change was taken back.</source>
        <translation>已撤销上一次更改。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Judging</name>
    <message>
        <source>Choose a program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Choose a folder of programs</source>
        <translation>选择程序所在的文件夹</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Programs (%1)</source>
        <translation>程序 (%1)</translation>
    </message>
    <message>
        <source>Choose a file of Zuma cases</source>
        <translation>选择祖玛用例文件</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Without one, the programs run with your rights, and can read and change your files.</source>
        <translation>没有沙箱时，程序将以你的权限运行，可以读取和修改你的文件。</translation>
    </message>
    <message>
        <source>likely: %1</source>
        <extracomment>%1 is a fault, such as &quot;misses a cascade&quot;.</extracomment>
        <translation>可能：%1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Levels</name>
    <message>
        <source>This is no longer “%1”, and earns no stars.</source>
        <translation>这已不再是“%1”，不会获得星星。</translation>
    </message>
    <message>
        <source>Endless run, level %1</source>
        <translation>无尽模式，第 %1 关</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>每日谜题，%1</translation>
    </message>
    <message>
        <source>Mystery %1</source>
        <translation>神秘关卡 %1</translation>
    </message>
    <message>
        <source>A ball shows when it comes to the top, and is still known after a restart.</source>
        <translation>球到了顶部就会显示，重新开始后仍然可见。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>how a date is written</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Marblewise, %1, %2: %3, %4 (par %5), streak %6</source>
        <translation>Marblewise，%1，%2：%3，%4（标准 %5 步），连续 %6 天</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>借助了提示</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::LineList</name>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Solution after move %1</source>
        <translation>第 %1 步之后的解法</translation>
    </message>
    <message>
        <source>My line</source>
        <translation>我的走法</translation>
    </message>
    <message>
        <source>My line %1</source>
        <translation>我的走法 %1</translation>
    </message>
    <message>
        <source>%1: won in %2</source>
        <translation>%1：%2获胜</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
</context>
<context>
    <name>marblewise::app::NewPuzzleModel</name>
    <message numerus="yes">
        <source>Par: %n move(s).</source>
        <translation>
            <numerusform>标准步数：%n 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::Opener</name>
    <message>
        <source>Open a puzzle or a saved game</source>
        <translation>打开谜题或存档</translation>
    </message>
    <message>
        <source>Move %1, %2, is illegal: %3</source>
        <translation>第 %1 步 %2 不合规则：%3</translation>
    </message>
    <message>
        <source>Replaying %1. They win.</source>
        <translation>正在重放 %1。这些走法能获胜。</translation>
    </message>
    <message>
        <source>Replaying %1. They do not win.</source>
        <translation>正在重放 %1。这些走法不能获胜。</translation>
    </message>
    <message>
        <source>Read from a text.</source>
        <translation>已从文本读取。</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>显示文本</translation>
    </message>
</context>
<context>
    <name>marblewise::app::PhoneLink</name>
    <message>
        <source>The phone link was idle, and has ended.</source>
        <translation>手机连接因闲置而结束。</translation>
    </message>
    <message>
        <source>Marblewise cannot listen on %1. Choose another address.</source>
        <translation>Marblewise 无法在 %1 上监听。请选择其他地址。</translation>
    </message>
    <message>
        <source>No phone has come yet. It may be on another network, such as mobile data or a guest Wi-Fi, or a firewall on this computer may block port %1.</source>
        <translation>还没有手机连上。手机可能在另一个网络（如移动数据或访客 Wi-Fi），或者这台电脑的防火墙拦截了端口 %1。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::PuzzleList</name>
    <message>
        <source>Solved %1 of %2</source>
        <translation>已解 %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 个谜题</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 flagged</source>
        <translation>%1，%2 个被标记</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>预期 %1</translation>
    </message>
    <message>
        <source>Your output %1</source>
        <translation>你的输出 %1</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1：错误</translation>
    </message>
    <message>
        <source>%1: right</source>
        <translation>%1：正确</translation>
    </message>
    <message>
        <source>May be misread. %1</source>
        <translation>可能读错。%1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Review</name>
    <message numerus="yes">
        <source>%n slip(s).</source>
        <translation>
            <numerusform>%n 处失误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) not judged.</source>
        <translation>
            <numerusform>%n 步未评估。</numerusform>
        </translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>+%1 or more</source>
        <translation>至少 +%1</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>致负</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>更好：%1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Saver</name>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Marblewise games (*.marblewise)</source>
        <translation>Marblewise 存档 (*.marblewise)</translation>
    </message>
    <message>
        <source>game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Not saved: mend the puzzle first.</source>
        <translation>未保存：请先修正谜题。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The puzzle is on the clipboard.</source>
        <translation>谜题已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The moves are on the clipboard.</source>
        <translation>走法已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Solver</name>
    <message>
        <source>The ball will show by itself, and Solve then goes on.</source>
        <translation>球会自己显现，然后继续求解。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::SortEditor</name>
    <message>
        <source>%1 too many</source>
        <translation>多 %1 个</translation>
    </message>
</context>
<context>
    <name>marblewise::app::SortGame</name>
    <message>
        <source>Move %1 would not be the same under this rule, so the game went back to before it.</source>
        <translation>按此规则第 %1 步会有所不同，因此对局已回到该步之前。</translation>
    </message>
    <message>
        <source>The screenshot shows this level, after other moves. Those listed are a guess.</source>
        <translation>截图显示的是本关卡走了其他几步之后的局面。所列走法是推测的。</translation>
    </message>
    <message>
        <source>The screenshot shows the start of this level.</source>
        <translation>截图显示的是本关卡的开局。</translation>
    </message>
    <message>
        <source>The screenshot shows this level after move %1.</source>
        <translation>截图显示的是本关卡第 %1 步之后的局面。</translation>
    </message>
    <message>
        <source>Open as a new level</source>
        <translation>作为新关卡打开</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Study</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Printing was requested. The system’s print queue shows the result.</source>
        <translation>已请求打印。结果请查看系统的打印队列。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Puzzle %1 of the list: %2</source>
        <translation>列表中的第 %1 题：%2</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>No second method</source>
        <translation>不并排比较</translation>
    </message>
</context>
<context>
    <name>marblewise::app::TestFiles</name>
    <message>
        <source>Choose a folder for the cases</source>
        <translation>选择存放用例的文件夹</translation>
    </message>
</context>
<context>
    <name>marblewise::app::TextReview</name>
    <message>
        <source>This is puzzle %1 of %2. Your answers hold for all.</source>
        <translation>这是第 %1 个谜题，共 %2 个。你的回答适用于全部谜题。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::UndoAdvice</name>
    <message numerus="yes">
        <source>There was a solution %n move(s) ago.</source>
        <translation>
            <numerusform>%n 步之前还有解。</numerusform>
        </translation>
    </message>
    <message>
        <source>One undo is enough, if your last move was %1.</source>
        <translation>如果你的最后一步是 %1，撤销一次就够了。</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s) are enough, if your last moves were %1.</source>
        <translation>
            <numerusform>如果你最后几步是 %1，撤销 %n 次就够了。</numerusform>
        </translation>
    </message>
    <message>
        <source>If the phone shows something else then, send a new screenshot.</source>
        <translation>如果撤销后手机上的局面不同，请发送新的截图。</translation>
    </message>
    <message>
        <source>Whether fewer would do is not known.</source>
        <translation>更少是否可行尚不清楚。</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>撤销 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::UnsolvableHelp</name>
    <message>
        <source>Looking for what would help…</source>
        <translation>正在寻找补救办法…</translation>
    </message>
    <message numerus="yes">
        <source>Add %n ball(s) to the hand</source>
        <translation>
            <numerusform>给手牌加 %n 个球</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the tube</source>
        <translation>添加这根试管</translation>
    </message>
    <message>
        <source>Add the tubes</source>
        <translation>添加这些试管</translation>
    </message>
    <message>
        <source>Unlock and add</source>
        <translation>解锁并添加</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Or restart the level in your game, and send a screenshot of its start: what we learnt is kept.</source>
        <translation>也可以在游戏里重开本关，再发送开局的截图：已知的颜色会保留。</translation>
    </message>
    <message>
        <source>Restart, keeping what we learnt</source>
        <translation>重开并保留已知颜色</translation>
    </message>
    <message>
        <source>No further ball can be uncovered from here. One more tube may let you go on.</source>
        <translation>从这里无法再揭开任何球。再加一根试管也许能继续。</translation>
    </message>
</context>
<context>
    <name>marblewise::app::ZumaGame</name>
    <message>
        <source>Trying the usual shortcuts…</source>
        <translation>正在尝试常见的捷径…</translation>
    </message>
</context>
</TS>
