<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Marblewise</source>
        <translation>Acerca de Marblewise</translation>
    </message>
    <message>
        <source>Plays Zuma and Ball Sort, finds the shortest solution, and proves that it is the shortest.</source>
        <translation>Juega a Zuma y a Ball Sort, encuentra la solución más corta y demuestra que lo es.</translation>
    </message>
    <message>
        <source>The Spanish and Chinese texts are model-translated.</source>
        <translation>Los textos en español y en chino están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt, OpenCV, libexif, libpng, libwebp and giflib.</source>
        <translation>Software libre con licencia MIT. Hecho con Qt, OpenCV, libexif, libpng, libwebp y giflib.</translation>
    </message>
</context>
<context>
    <name>AnimatedRow</name>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1, %2 s</translation>
    </message>
</context>
<context>
    <name>ArcDiagram</name>
    <message>
        <source>An arc joins the balls that vanish together, and shows how many of them came from the hand. Those are ringed, with the number of their move.</source>
        <translation>Un arco une las bolas que desaparecen juntas e indica cuántas salieron de la mano. Esas llevan un aro y el número de su movimiento.</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>The player&apos;s game: won in %1</source>
        <translation>Partida del jugador: ganada en %1</translation>
    </message>
    <message>
        <source>The player&apos;s game: not finished after %1</source>
        <translation>Partida del jugador: sin terminar tras %1</translation>
    </message>
    <message>
        <source>The player&apos;s game: lost after %1</source>
        <translation>Partida del jugador: perdida tras %1</translation>
    </message>
    <message>
        <source>After %1 by the player – %2</source>
        <translation>Tras %1 del jugador – %2</translation>
    </message>
    <message>
        <source>%1 in all: %2 by the player, and then the shortest way on</source>
        <translation>%1 en total: %2 del jugador, y luego el camino más corto</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Answers, and the states that each method met</source>
        <translation>Respuestas y estados que encontró cada método</translation>
    </message>
    <message>
        <source>A*’s estimate along a shortest solution</source>
        <translation>La estimación de A* a lo largo de una solución más corta</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimación</translation>
    </message>
    <message>
        <source>true distance</source>
        <translation>distancia real</translation>
    </message>
    <message>
        <source>moves played</source>
        <translation>movimientos hechos</translation>
    </message>
</context>
<context>
    <name>CoachNotes</name>
    <message>
        <source>Back to the last winning position</source>
        <translation>Volver a la última posición ganable</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>lima</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>verde azulado</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violeta</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>5 red</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>5 of A</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>azul claro</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>verde claro</translation>
    </message>
    <message>
        <source>light pink</source>
        <translation>rosa claro</translation>
    </message>
    <message>
        <source>light orange</source>
        <translation>naranja claro</translation>
    </message>
    <message>
        <source>dark green</source>
        <translation>verde oscuro</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>azul oscuro</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>rojo oscuro</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>oliva</translation>
    </message>
    <message>
        <source>beige</source>
        <translation>beis</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>turquesa</translation>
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
        <translation>Colores</translation>
    </message>
    <message>
        <source>Click a ball to change its colour, and type its name beside it. The letter on the right is its key.</source>
        <translation>Haz clic en una bola para cambiar su color y escribe su nombre al lado. La letra de la derecha es su tecla.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Copy puzzle</source>
        <translation>Copiar el puzle</translation>
    </message>
    <message>
        <source>Copy solution</source>
        <translation>Copiar la solución</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Levels…</source>
        <translation>Niveles…</translation>
    </message>
    <message>
        <source>New puzzle…</source>
        <translation>Nuevo puzle…</translation>
    </message>
    <message>
        <source>Live verdict</source>
        <translation>Veredicto en vivo</translation>
    </message>
    <message>
        <source>Move map</source>
        <translation>Mapa de movimientos</translation>
    </message>
    <message>
        <source>Show spoilers</source>
        <translation>Mostrar ayudas</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Marblewise</source>
        <translation>Acerca de Marblewise</translation>
    </message>
    <message>
        <source>Zuma</source>
        <translation>Zuma</translation>
    </message>
    <message>
        <source>Ball Sort</source>
        <translation>Ball Sort</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Connect phone…</source>
        <translation>Conectar el móvil…</translation>
    </message>
    <message>
        <source>Symbols on balls</source>
        <translation>Símbolos en las bolas</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Change or name colours…</source>
        <translation>Cambiar o nombrar colores…</translation>
    </message>
    <message>
        <source>Study…</source>
        <translation>Estudio…</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Back to play</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Variante anterior</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Variante siguiente</translation>
    </message>
    <message>
        <source>Make this my first line</source>
        <translation>Hacerla mi primera variante</translation>
    </message>
    <message>
        <source>Delete this line</source>
        <translation>Eliminar esta variante</translation>
    </message>
    <message>
        <source>Mine beside the shortest…</source>
        <translation>La mía junto a la más corta…</translation>
    </message>
</context>
<context>
    <name>DataErrorsCard</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>Drop to open</source>
        <translation>Suelta para abrir</translation>
    </message>
</context>
<context>
    <name>EditingCard</name>
    <message>
        <source>Editing</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>EndBanner</name>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>En el par</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Streak %1: copy</source>
        <translation>Racha %1: copiar</translation>
    </message>
</context>
<context>
    <name>ExamplesMenu</name>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>A first cascade</source>
        <translation>Una primera cascada</translation>
    </message>
    <message>
        <source>Split a pair</source>
        <translation>Separar una pareja</translation>
    </message>
    <message>
        <source>A colour that the row lacks</source>
        <translation>Un color que no está en la fila</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>64 balls</source>
        <translation>64 bolas</translation>
    </message>
    <message>
        <source>Ball Sort: four colours</source>
        <translation>Ball Sort: cuatro colores</translation>
    </message>
    <message>
        <source>Ball Sort: needs an extra tube</source>
        <translation>Ball Sort: necesita un tubo más</translation>
    </message>
    <message>
        <source>Water Sort: 15 tubes</source>
        <translation>Water Sort: 15 tubos</translation>
    </message>
    <message>
        <source>Water Sort: special tubes</source>
        <translation>Water Sort: tubos especiales</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>A program that inserts only beside the ball’s own colour</source>
        <translation>Un programa que solo inserta junto al color de la bola</translation>
    </message>
    <message>
        <source>A program that drops hand colours that the row lacks</source>
        <translation>Un programa que descarta los colores de la mano que no están en la fila</translation>
    </message>
    <message>
        <source>An A* search that estimates 2 for each single and 1 for each pair</source>
        <translation>Una búsqueda A* que estima 2 por cada bola suelta y 1 por cada pareja</translation>
    </message>
    <message>
        <source>%1 may or may not miss it: that is not known yet.</source>
        <extracomment>%1 is a kind of program, such as &quot;A program that drops hand colours that the row lacks&quot;.</extracomment>
        <translation>%1 podría fallar o no: aún no se sabe.</translation>
    </message>
    <message>
        <source>%1 would find no solution.</source>
        <translation>%1 no encontraría solución.</translation>
    </message>
    <message>
        <source>%1 overestimates, and can give %2 instead of %3.</source>
        <translation>%1 sobrestima, y puede dar %2 en vez de %3.</translation>
    </message>
    <message>
        <source>%1 would give %2 instead of %3.</source>
        <translation>%1 daría %2 en vez de %3.</translation>
    </message>
    <message>
        <source>splits a pair</source>
        <translation>separa una pareja</translation>
    </message>
    <message>
        <source>spacer</source>
        <translation>separador</translation>
    </message>
    <message>
        <source>cascade of %1</source>
        <translation>cascada de %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the labels of a move</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>None of the usual shortcuts would miss this answer.</source>
        <translation>Ninguno de los atajos habituales fallaría esta respuesta.</translation>
    </message>
    <message>
        <source>No one colour is to blame by its count: however the hand is played, some balls stay.</source>
        <translation>No se debe a la cantidad de ningún color: se juegue como se juegue la mano, quedan bolas.</translation>
    </message>
    <message>
        <source>No extra balls solve it within the hand’s limit of %1.</source>
        <translation>Ninguna bola adicional lo resuelve dentro del límite de %1 de la mano.</translation>
    </message>
    <message>
        <source>Which extra balls would solve it is not known yet.</source>
        <translation>Aún no se sabe qué bolas adicionales lo resolverían.</translation>
    </message>
    <message numerus="yes">
        <source>It can be solved with %n more ball(s) in the hand: %1.</source>
        <translation>
            <numerusform>Se puede resolver con %n bola más en la mano: %1.</numerusform>
            <numerusform>Se puede resolver con %n bolas más en la mano: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>Con menos no basta.</translation>
    </message>
    <message>
        <source>Whether fewer would do is not known.</source>
        <translation>No se sabe si bastaría con menos.</translation>
    </message>
    <message>
        <source>No moves make the row any shorter.</source>
        <translation>Ningún movimiento acorta la fila.</translation>
    </message>
    <message>
        <source>Whether any moves make the row shorter is not known yet.</source>
        <translation>Aún no se sabe si algún movimiento acorta la fila.</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n bola</numerusform>
            <numerusform>%n bolas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best you can do: %n move(s) leave %1.</source>
        <translation>
            <numerusform>Lo mejor posible: %n movimiento deja %1.</numerusform>
            <numerusform>Lo mejor posible: %n movimientos dejan %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best found, not proved: %n move(s) leave %1.</source>
        <translation>
            <numerusform>Lo mejor encontrado, sin demostrar: %n movimiento deja %1.</numerusform>
            <numerusform>Lo mejor encontrado, sin demostrar: %n movimientos dejan %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level looks half-played, and an earlier move may have lost it. Restart the level and enter its opening.</source>
        <translation>Este nivel parece a medio jugar, y quizá se perdió en un movimiento anterior. Reinicia el nivel e introduce su posición inicial.</translation>
    </message>
    <message>
        <source>A program that misses a cascade</source>
        <translation>Un programa que pasa por alto una cascada</translation>
    </message>
    <message>
        <source>A program that stops at the first win</source>
        <translation>Un programa que se detiene en la primera victoria</translation>
    </message>
    <message>
        <source>%1 can give %2 instead of %3.</source>
        <translation>%1 puede dar %2 en vez de %3.</translation>
    </message>
    <message>
        <source>That is your output.</source>
        <translation>Esa es tu salida.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>No se puede jugar el movimiento %1. %2</translation>
    </message>
    <message>
        <source>This kind of picture cannot be written as %1.</source>
        <translation>Este tipo de imagen no se puede guardar como %1.</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2.</source>
        <translation>La escala debe estar entre %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s)</source>
        <translation>
            <numerusform>%n diapositiva</numerusform>
            <numerusform>%n diapositivas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>One file of %1 KB, to tap through on a phone</source>
        <translation>Un archivo de %1 KB, para recorrerlo a toques en el móvil</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Segundos por movimiento</translation>
    </message>
    <message>
        <source>Slide to copy</source>
        <translation>Diapositiva que copiar</translation>
    </message>
    <message>
        <source>For a phone</source>
        <translation>Para el móvil</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>En paralelo</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Shortest from here: %1</source>
        <translation>La más corta desde aquí: %1</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>La mejor hasta ahora: %1</translation>
    </message>
    <message>
        <source>Best found: %1</source>
        <translation>La mejor encontrada: %1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>No solution from the start</source>
        <translation>Sin solución desde el inicio</translation>
    </message>
    <message>
        <source>No solution from here, nor from the start</source>
        <translation>Sin solución desde aquí ni desde el inicio</translation>
    </message>
    <message>
        <source>No solution from here; %1 from the start</source>
        <translation>Sin solución desde aquí; %1 desde el inicio</translation>
    </message>
    <message>
        <source>No solution from here</source>
        <translation>Sin solución desde aquí</translation>
    </message>
    <message>
        <source>From the start: %1</source>
        <translation>Desde el inicio: %1</translation>
    </message>
    <message>
        <source>Proved: no order of moves wins.</source>
        <translation>Demostrado: ningún orden de movimientos gana.</translation>
    </message>
    <message>
        <source>Enter the colour that appears, or paste a new screenshot. What you learn is kept if you restart the level.</source>
        <translation>Indica el color que aparezca, o pega una nueva captura. Lo que descubras se conserva si reinicias el nivel.</translation>
    </message>
    <message>
        <source>Proved: nothing shorter exists.</source>
        <translation>Demostrado: no existe ninguna más corta.</translation>
    </message>
    <message numerus="yes">
        <source>Proved. With your %n move(s) before, that makes %1.</source>
        <translation>
            <numerusform>Demostrado. Con lo que ya jugaste (%n movimiento), suman %1.</numerusform>
            <numerusform>Demostrado. Con lo que ya jugaste (%n movimientos), suman %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not proved shortest: no solution has fewer than %1.</source>
        <translation>No está demostrado que sea la más corta: ninguna solución tiene menos de %1.</translation>
    </message>
    <message>
        <source>No solution has fewer than %1.</source>
        <translation>Ninguna solución tiene menos de %1.</translation>
    </message>
    <message>
        <source>%1 this way; the shortest has %2</source>
        <translation>%1 por aquí; la más corta tiene %2</translation>
    </message>
    <message>
        <source>%1 this way; %2 from the start</source>
        <translation>%1 por aquí; %2 desde el inicio</translation>
    </message>
    <message numerus="yes">
        <source>Proved: after your %n move(s), it takes %1 more.</source>
        <translation>
            <numerusform>Demostrado: tras tu %n movimiento, el mínimo que falta es %1.</numerusform>
            <numerusform>Demostrado: tras tus %n movimientos, el mínimo que falta es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game from the start is shorter.</source>
        <translation>Ninguna partida desde el inicio es más corta.</translation>
    </message>
    <message>
        <source>The shortest from the start is not known.</source>
        <translation>No se conoce la más corta desde el inicio.</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Zuma</source>
        <translation>Zuma</translation>
    </message>
    <message>
        <source>Zuma levels</source>
        <translation>Niveles de Zuma</translation>
    </message>
    <message>
        <source>New Zuma puzzle</source>
        <translation>Nuevo puzle de Zuma</translation>
    </message>
    <message>
        <source>Balls in the row</source>
        <translation>Bolas en la fila</translation>
    </message>
    <message>
        <source>Balls in hand</source>
        <translation>Bolas en la mano</translation>
    </message>
    <message>
        <source>How few moves can clear the row?</source>
        <translation>¿Con cuántos movimientos, como mínimo, se vacía la fila?</translation>
    </message>
    <message>
        <source>Once its groups have vanished</source>
        <translation>Tras desaparecer sus grupos</translation>
    </message>
    <message>
        <source>Ball Sort</source>
        <translation>Ball Sort</translation>
    </message>
    <message>
        <source>Ball Sort levels</source>
        <translation>Niveles de Ball Sort</translation>
    </message>
    <message>
        <source>New Ball Sort level</source>
        <translation>Nuevo nivel de Ball Sort</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Empty tubes</source>
        <translation>Tubos vacíos</translation>
    </message>
    <message>
        <source>How few moves can sort the tubes?</source>
        <translation>¿Con cuántos movimientos, como mínimo, se ordenan los tubos?</translation>
    </message>
    <message>
        <source>As play begins</source>
        <translation>Al empezar la partida</translation>
    </message>
</context>
<context>
    <name>Gap</name>
    <message>
        <source>Gap at the front</source>
        <translation>Hueco al principio</translation>
    </message>
    <message>
        <source>Gap after ball %1</source>
        <translation>Hueco tras la bola %1</translation>
    </message>
</context>
<context>
    <name>GradeMark</name>
    <message>
        <source>Best</source>
        <translation>El mejor</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Costs extra</source>
        <translation>Cuesta más</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
</context>
<context>
    <name>HardnessText</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>%1: natural play misses the shortest in %2 of %3 games.</source>
        <translation>%1: el juego natural no logra la solución más corta en %2 de %3 partidas.</translation>
    </message>
    <message>
        <source>%1: natural play gets stuck in %2 of %3 games.</source>
        <translation>%1: el juego natural se atasca en %2 de %3 partidas.</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>“%1” exists, so no case was written.</source>
        <translation>«%1» ya existe, así que no se escribió ningún caso.</translation>
    </message>
    <message>
        <source>Cases written to “%1”: %2.</source>
        <translation>Casos escritos en «%1»: %2.</translation>
    </message>
    <message>
        <source>At this size, fewer cases or none were found of: %1.</source>
        <translation>Con este tamaño se encontraron menos casos, o ninguno, de: %1.</translation>
    </message>
    <message>
        <source>All its answers were right, but the time for the whole run ended here.</source>
        <translation>Todas sus respuestas fueron correctas, pero aquí se acabó el tiempo total.</translation>
    </message>
    <message>
        <source>“%1” is needed for this file, and is not installed.</source>
        <translation>Este archivo necesita «%1», que no está instalado.</translation>
    </message>
    <message>
        <source>The compiler did not finish.</source>
        <translation>El compilador no terminó.</translation>
    </message>
    <message>
        <source>No temporary folder could be made in “%1”: %2</source>
        <translation>No se pudo crear una carpeta temporal en «%1»: %2</translation>
    </message>
    <message>
        <source>Smallest failure: %1. Expected %2, got %3.</source>
        <translation>Fallo más pequeño: %1. Se esperaba %2 y dio %3.</translation>
    </message>
    <message>
        <source>Smallest failure: %1. Expected %2.</source>
        <translation>Fallo más pequeño: %1. Se esperaba %2.</translation>
    </message>
    <message>
        <source>It passed every case with fewer than these %1 balls.</source>
        <translation>Superó todos los casos con menos de estas %1 bolas.</translation>
    </message>
    <message>
        <source>No ball or pair of it can be dropped, and no colours merged.</source>
        <translation>No se le puede quitar ninguna bola ni pareja, ni fundir colores.</translation>
    </message>
    <message>
        <source>It passed every case of up to %1 balls.</source>
        <translation>Superó todos los casos de hasta %1 bolas.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Respuesta incorrecta</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Error de ejecución</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translation>Error de compilación</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>never splits a pair</source>
        <translation>nunca separa una pareja</translation>
    </message>
    <message>
        <source>drops absent colours</source>
        <translation>descarta los colores ausentes</translation>
    </message>
    <message>
        <source>misses a cascade</source>
        <translation>pasa por alto una cascada</translation>
    </message>
    <message>
        <source>stops at the first win</source>
        <translation>se detiene en la primera victoria</translation>
    </message>
    <message>
        <source>overestimates</source>
        <translation>sobrestima</translation>
    </message>
    <message>
        <source>Alone, it passes this case. It may keep something from one case to the next.</source>
        <translation>Por separado, supera este caso. Quizá conserva algo de un caso al siguiente.</translation>
    </message>
    <message>
        <source>Cases not run for lack of time: %1.</source>
        <translation>Casos sin ejecutar por falta de tiempo: %1.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superados</translation>
    </message>
    <message>
        <source>Smallest failure</source>
        <translation>Fallo más pequeño</translation>
    </message>
    <message>
        <source>Likely fault</source>
        <translation>Defecto probable</translation>
    </message>
    <message>
        <source>There is no sandbox: the code runs with your rights. Judge only code that you trust.</source>
        <translation>No hay entorno aislado: el código se ejecuta con tus permisos. Evalúa solo código de confianza.</translation>
    </message>
    <message>
        <source>It gave “%1”, which is not a whole number of moves.</source>
        <translation>Dio «%1», que no es un número entero de movimientos.</translation>
    </message>
    <message>
        <source>It did not get as far as the first case.</source>
        <translation>No llegó al primer caso.</translation>
    </message>
    <message>
        <source>It printed more than one number for one line. Debug output belongs on standard error.</source>
        <translation>Escribió más de un número para una línea. La salida de depuración va en el error estándar.</translation>
    </message>
    <message>
        <source>“%1” cannot be started: %2</source>
        <translation>No se puede iniciar «%1»: %2</translation>
    </message>
    <message>
        <source>It printed on and on, and gave no answer in time.</source>
        <translation>Escribió sin parar y no respondió a tiempo.</translation>
    </message>
    <message>
        <source>It was ended by a signal: %1.</source>
        <translation>Lo terminó una señal: %1.</translation>
    </message>
    <message>
        <source>It ended with exit status %1, and no answer.</source>
        <translation>Terminó con el estado de salida %1 y sin respuesta.</translation>
    </message>
    <message>
        <source>“%1” holds something other than grades, so it is left as it is.</source>
        <translation>«%1» contiene algo distinto de unas notas, así que se deja como está.</translation>
    </message>
    <message>
        <source>A case needs a Zuma row and a hand, each with a ball or more.</source>
        <translation>Un caso necesita una fila y una mano de Zuma, cada una con al menos una bola.</translation>
    </message>
    <message>
        <source>Its answer could not be proved in time.</source>
        <translation>No se pudo demostrar su respuesta a tiempo.</translation>
    </message>
    <message>
        <source>The expected answer %1 is wrong. %2</source>
        <translation>La respuesta esperada %1 es incorrecta. %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>It is a link, and links in a folder are not followed.</source>
        <translation>Es un enlace, y los enlaces de una carpeta no se siguen.</translation>
    </message>
    <message>
        <source>The folder is empty, or cannot be read.</source>
        <translation>La carpeta está vacía o no se puede leer.</translation>
    </message>
    <message>
        <source>It is not a plain file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>Its ending is none of %1.</source>
        <translation>Su extensión no es ninguna de estas: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be started: there is no such program.</source>
        <translation>No se puede iniciar «%1»: no existe ese programa.</translation>
    </message>
    <message>
        <source>It needs the library “%1”, which is not installed.</source>
        <translation>Necesita la biblioteca «%1», que no está instalada.</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1: expected %2, got %3</source>
        <translation>%1: se esperaba %2, dio %3</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>Tiempo de CPU</translation>
    </message>
    <message>
        <source>It never read its input. A command reads lines “ROW HAND” from standard input. A file as written for LeetCode is judged by its name alone.</source>
        <translation>Nunca leyó su entrada. Una orden lee líneas «FILA MANO» de la entrada estándar. Para un archivo escrito como para LeetCode basta con dar su nombre.</translation>
    </message>
    <message>
        <source>It printed “%1”. An answer is a number alone on its line.</source>
        <translation>Escribió «%1». Una respuesta es un número solo en su línea.</translation>
    </message>
    <message>
        <source>It slept or waited, and gave no answer.</source>
        <translation>Se quedó dormido o esperando, y no respondió.</translation>
    </message>
    <message>
        <source>It gave no answer within %1 s of CPU time.</source>
        <translation>No respondió en %1 s de CPU.</translation>
    </message>
    <message>
        <source>It used more than %1 GB of memory.</source>
        <translation>Usó más de %1 GB de memoria.</translation>
    </message>
    <message>
        <source>It ran more than %1 processes.</source>
        <translation>Ejecutó más de %1 procesos.</translation>
    </message>
    <message>
        <source>No sandbox can be made: “bwrap”, of the Linux package bubblewrap, is not installed.</source>
        <translation>No se puede crear un entorno aislado: «bwrap», del paquete de Linux bubblewrap, no está instalado.</translation>
    </message>
    <message>
        <source>No sandbox can be made: %1</source>
        <translation>No se puede crear un entorno aislado: %1</translation>
    </message>
    <message>
        <source>“%1” holds no file, or cannot be read.</source>
        <translation>«%1» no contiene ningún archivo o no se puede leer.</translation>
    </message>
    <message>
        <source>splits a pair only once, or only on move 1</source>
        <translation>solo separa una pareja una vez, o solo en el movimiento 1</translation>
    </message>
    <message>
        <source>skips some ways to split a pair</source>
        <translation>omite algunas formas de separar una pareja</translation>
    </message>
    <message>
        <source>skips some places beside a ball’s own colour</source>
        <translation>omite algunos huecos junto al color de la bola</translation>
    </message>
    <message>
        <source>pops a group whenever it can</source>
        <translation>elimina un grupo siempre que puede</translation>
    </message>
    <message>
        <source>plays the hand only in its given order</source>
        <translation>solo juega la mano en el orden dado</translation>
    </message>
    <message>
        <source>remembers rows without their whole hands</source>
        <translation>recuerda las filas sin su mano completa</translation>
    </message>
    <message>
        <source>remembers rows without their hands, and splits a pair only on move 1</source>
        <translation>recuerda las filas sin su mano, y solo separa una pareja en el movimiento 1</translation>
    </message>
    <message>
        <source>takes different rows for the same</source>
        <translation>confunde filas distintas</translation>
    </message>
    <message>
        <source>removes only three balls of a larger group</source>
        <translation>solo quita tres bolas de un grupo mayor</translation>
    </message>
    <message>
        <source>gives up too early</source>
        <translation>se rinde demasiado pronto</translation>
    </message>
    <message>
        <source>Likely fault: it %1. A method with that fault gives the same wrong answer in %2 of %3 built-in cases.</source>
        <extracomment>%1 is a fault, such as &quot;misses a cascade&quot;.</extracomment>
        <translation>Defecto probable: %1. Un método con ese defecto da la misma respuesta incorrecta en %2 de %3 casos incorporados.</translation>
    </message>
</context>
<context>
    <name>JudgePage</name>
    <message>
        <source>Add a file…</source>
        <translation>Añadir un archivo…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Una orden</translation>
    </message>
    <message>
        <source>Add the command</source>
        <translation>Añadir la orden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Run and judge</source>
        <translation>Ejecutar y evaluar</translation>
    </message>
    <message>
        <source>Why is my program wrong? Try the usual shortcuts on the Zuma puzzle on the board.</source>
        <translation>¿Por qué falla mi programa? Prueba los atajos habituales con el puzle de Zuma del tablero.</translation>
    </message>
    <message>
        <source>Tests Zuma programs in a sandbox: a file as written for LeetCode, in Python, C++, Java, JavaScript, TypeScript, Go, Rust or Perl, or a command that reads lines “ROW HAND” and prints a number for each.</source>
        <translation>Prueba programas de Zuma en un entorno aislado: un archivo escrito como para LeetCode, en Python, C++, Java, JavaScript, TypeScript, Go, Rust o Perl, o una orden que lea líneas «FILA MANO» y escriba un número por cada una.</translation>
    </message>
    <message>
        <source>I trust them: run without a sandbox</source>
        <translation>Me fío: ejecutar sin aislamiento</translation>
    </message>
    <message>
        <source>CPU seconds a case</source>
        <translation>Segundos de CPU por caso</translation>
    </message>
    <message>
        <source>Add my own cases…</source>
        <translation>Añadir mis casos…</translation>
    </message>
    <message>
        <source>Save the grades…</source>
        <translation>Guardar las notas…</translation>
    </message>
</context>
<context>
    <name>JudgeRow</name>
    <message>
        <source>Put on the board</source>
        <translation>Poner en el tablero</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Why there is no solution</source>
        <translation>Por qué no hay solución</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>Qué ayudaría</translation>
    </message>
    <message>
        <source>Its answer: %1.</source>
        <translation>Su respuesta: %1.</translation>
    </message>
    <message>
        <source>Its answer: %1, which is %2.</source>
        <translation>Su respuesta: %1, que es %2.</translation>
    </message>
    <message>
        <source>States that it met: %1.</source>
        <translation>Estados que encontró: %1.</translation>
    </message>
    <message>
        <source>Arcs are drawn only for Zuma.</source>
        <translation>Los arcos solo se dibujan para Zuma.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>No hay nada que dibujar.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Depth-first, first solution</source>
        <translation>En profundidad, primera solución</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>En anchura</translation>
    </message>
    <message>
        <source>A*, singles and pairs</source>
        <translation>A*, sueltas y parejas</translation>
    </message>
    <message>
        <source>Absent colours dropped</source>
        <translation>Sin los colores ausentes</translation>
    </message>
    <message>
        <source>A*, simple bound</source>
        <translation>A*, cota simple</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>sin tiempo</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>sin memoria</translation>
    </message>
    <message>
        <source>at the state limit</source>
        <translation>límite de estados</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Along this solution the estimate is never too high.</source>
        <translation>A lo largo de esta solución la estimación nunca es excesiva.</translation>
    </message>
    <message>
        <source>At the start the estimate is too high: %1, where the distance is %2.</source>
        <translation>Al inicio la estimación es excesiva: %1, cuando la distancia es %2.</translation>
    </message>
    <message>
        <source>After move %3 the estimate is too high: %1, where the distance is %2.</source>
        <translation>Tras el movimiento %3 la estimación es excesiva: %1, cuando la distancia es %2.</translation>
    </message>
    <message>
        <source>Shortest solutions: %1.</source>
        <translation>Soluciones más cortas: %1.</translation>
    </message>
    <message>
        <source>Shortest solutions: at least %1.</source>
        <translation>Soluciones más cortas: al menos %1.</translation>
    </message>
    <message>
        <source>The shortest solutions are counted only when their length is proved.</source>
        <translation>Las soluciones más cortas solo se cuentan cuando su longitud está demostrada.</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Se muestran las primeras %1.</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>movimiento %1: %2</translation>
    </message>
    <message>
        <source>This needs the colour of every ball, and the level has hidden ones.</source>
        <translation>Hace falta el color de cada bola, y el nivel tiene bolas ocultas.</translation>
    </message>
    <message>
        <source>A worksheet takes at most %1 puzzles.</source>
        <translation>Una hoja de ejercicios admite como máximo %1 rompecabezas.</translation>
    </message>
    <message>
        <source>The search goes on, but is followed only to %1 states.</source>
        <translation>La búsqueda continúa, pero solo se sigue hasta %1 estados.</translation>
    </message>
    <message>
        <source>Its answer, %1, is right.</source>
        <translation>Su respuesta, %1, es correcta.</translation>
    </message>
    <message>
        <source>Its answer, %1, is not confirmed.</source>
        <translation>Su respuesta, %1, no está confirmada.</translation>
    </message>
    <message>
        <source>Its answer, %1, is wrong: the dashed branch wins in %2.</source>
        <translation>Su respuesta, %1, es incorrecta: la rama discontinua gana en %2.</translation>
    </message>
    <message numerus="yes">
        <source>There h is %1, too high for the %n move(s) left.</source>
        <translation>
            <numerusform>Allí h es %1, y solo falta %n movimiento.</numerusform>
            <numerusform>Allí h es %1, y solo faltan %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Breadth-first, own colour</source>
        <translation>En anchura, solo su color</translation>
    </message>
    <message>
        <source>Breadth-first, usual pruning</source>
        <translation>En anchura, poda habitual</translation>
    </message>
    <message>
        <source>A*, colour counts</source>
        <translation>A*, recuento de colores</translation>
    </message>
    <message>
        <source>Step %1 of %2 takes up the position with %3.</source>
        <translation>El paso %1 de %2 toma la posición con %3.</translation>
    </message>
    <message>
        <source>A move from there wins, so the search stops.</source>
        <translation>Un movimiento desde ahí gana, así que la búsqueda se detiene.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 with %2 %3</source>
        <translation>%1 con %2 %3</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>La cola está vacía</translation>
    </message>
    <message>
        <source>Queue: %1</source>
        <translation>Cola: %1</translation>
    </message>
    <message>
        <source>Of equal f, the least h goes first.</source>
        <translation>A igual f, va primero la h menor.</translation>
    </message>
</context>
<context>
    <name>LevelRules</name>
    <message>
        <source>Full tubes</source>
        <translation>Tubos llenos</translation>
    </message>
    <message>
        <source>No mixed tube</source>
        <translation>Ningún tubo mezclado</translation>
    </message>
    <message>
        <source>One tube a colour</source>
        <translation>Un tubo por color</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Por fila</translation>
    </message>
</context>
<context>
    <name>LevelShape</name>
    <message>
        <source>Tubes</source>
        <translation>Tubos</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacíos</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Slots in tube %1</source>
        <translation>Huecos del tubo %1</translation>
    </message>
    <message>
        <source>Remove tube %1</source>
        <translation>Quitar el tubo %1</translation>
    </message>
    <message>
        <source>Marks…</source>
        <translation>Marcas…</translation>
    </message>
    <message>
        <source>Bolts, a curtain, a padlock and more for this tube (+)</source>
        <translation>Pernos, cortina, candado y más para este tubo (+)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First Drop</source>
        <translation>Primera bola</translation>
    </message>
    <message>
        <source>Drop the ball beside the pair: three of a colour vanish.</source>
        <translation>Suelta la bola junto a la pareja: tres de un color desaparecen.</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>La desparejada</translation>
    </message>
    <message>
        <source>A lone ball needs two more of its colour.</source>
        <translation>Una bola suelta necesita dos más de su color.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reacción en cadena</translation>
    </message>
    <message>
        <source>When the row closes, a new group of three vanishes by itself.</source>
        <translation>Al cerrarse la fila, un nuevo grupo de tres desaparece solo.</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>One ball can clear it all. Start in the middle of the chain.</source>
        <translation>Una bola puede vaciarlo todo. Empieza por el centro de la cadena.</translation>
    </message>
    <message>
        <source>Four of a Kind</source>
        <translation>Póquer</translation>
    </message>
    <message>
        <source>Two pairs that meet vanish together.</source>
        <translation>Dos parejas que se encuentran desaparecen juntas.</translation>
    </message>
    <message>
        <source>Keep the Change</source>
        <translation>Quédate el cambio</translation>
    </message>
    <message>
        <source>The row must end empty; your hand need not.</source>
        <translation>La fila debe acabar vacía; tu mano, no.</translation>
    </message>
    <message>
        <source>Not So Fast</source>
        <translation>No tan deprisa</translation>
    </message>
    <message>
        <source>A group could go at once, but par starts with another move.</source>
        <translation>Un grupo podría irse ya, pero el par empieza con otro movimiento.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Long Game</source>
        <translation>A largo plazo</translation>
    </message>
    <message>
        <source>The Wedge</source>
        <translation>La cuña</translation>
    </message>
    <message>
        <source>Put a ball between two of another colour to split the pair.</source>
        <translation>Pon una bola entre dos de otro color para separar la pareja.</translation>
    </message>
    <message>
        <source>Parting Ways</source>
        <translation>Caminos separados</translation>
    </message>
    <message>
        <source>The two balls of a pair need not leave together.</source>
        <translation>Las dos bolas de una pareja no tienen por qué irse juntas.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Casa llena</translation>
    </message>
    <message>
        <source>Hairline Crack</source>
        <translation>Fisura</translation>
    </message>
    <message>
        <source>The Stranger</source>
        <translation>La forastera</translation>
    </message>
    <message>
        <source>A colour that the row lacks can hold a pair apart as a spacer.</source>
        <translation>Un color que no está en la fila puede hacer de separador en una pareja.</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Uninvited Guest</source>
        <translation>Sin invitación</translation>
    </message>
    <message>
        <source>You will need the colour that the row lacks.</source>
        <translation>Necesitarás el color que no está en la fila.</translation>
    </message>
    <message>
        <source>Slow Fuse</source>
        <translation>Mecha lenta</translation>
    </message>
    <message>
        <source>Fault Line</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Relojería</translation>
    </message>
    <message>
        <source>Keystone</source>
        <translation>Piedra angular</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Grand Finale</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Vuelta a casa</translation>
    </message>
    <message>
        <source>Move the stray ball onto its own colour.</source>
        <translation>Lleva la bola perdida sobre su color.</translation>
    </message>
    <message>
        <source>Elbow Room</source>
        <translation>Margen de maniobra</translation>
    </message>
    <message>
        <source>An empty tube takes any ball.</source>
        <translation>Un tubo vacío admite cualquier bola.</translation>
    </message>
    <message>
        <source>Three’s Company</source>
        <translation>Tres en compañía</translation>
    </message>
    <message>
        <source>Only the top ball moves, onto its own colour or into an empty tube.</source>
        <translation>Solo se mueve la bola de arriba, sobre su color o a un tubo vacío.</translation>
    </message>
    <message>
        <source>Digging Down</source>
        <translation>Excavando</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Cuatro esquinas</translation>
    </message>
    <message>
        <source>First Pour</source>
        <translation>Primer vertido</translation>
    </message>
    <message>
        <source>Here one move pours as many top balls of a colour as fit.</source>
        <translation>Aquí un movimiento vierte tantas bolas superiores de un color como quepan.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Cóctel</translation>
    </message>
    <message>
        <source>All or Nothing</source>
        <translation>Todo o nada</translation>
    </message>
    <message>
        <source>Here the top balls of a colour move together, and only if they all fit.</source>
        <translation>Aquí las bolas superiores de un color se mueven juntas, y solo si caben todas.</translation>
    </message>
    <message>
        <source>Half a Dozen</source>
        <translation>Media docena</translation>
    </message>
    <message>
        <source>Tight Squeeze</source>
        <translation>Apretados</translation>
    </message>
    <message>
        <source>There is only one empty tube: plan how to get it back.</source>
        <translation>Solo hay un tubo vacío: planea cómo recuperarlo.</translation>
    </message>
    <message>
        <source>Last Drop</source>
        <translation>La última gota</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoy</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>Palabras mayores</translation>
    </message>
    <message>
        <source>Tall tubes bury their colours deep. Look at what lies underneath.</source>
        <translation>Los tubos altos entierran sus colores. Mira lo que hay debajo.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Cloud Nine</source>
        <translation>En las nubes</translation>
    </message>
    <message>
        <source>Eye of the Needle</source>
        <translation>El ojo de la aguja</translation>
    </message>
    <message>
        <source>Six colours, and only one empty tube.</source>
        <translation>Seis colores y un solo tubo vacío.</translation>
    </message>
    <message>
        <source>Deep Water</source>
        <translation>Aguas profundas</translation>
    </message>
    <message>
        <source>Freight Train</source>
        <translation>Tren de carga</translation>
    </message>
    <message>
        <source>Apothecary</source>
        <translation>Botica</translation>
    </message>
    <message>
        <source>Organ Pipes</source>
        <translation>Tubos de órgano</translation>
    </message>
    <message>
        <source>The Full Dozen</source>
        <translation>La docena entera</translation>
    </message>
    <message>
        <source>Gridlock</source>
        <translation>Atasco</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>Bolted Down</source>
        <translation>Atornillado</translation>
    </message>
    <message>
        <source>A bolted tube takes balls, and never gives one back.</source>
        <translation>Un tubo atornillado acepta bolas y nunca las devuelve.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Sin retorno</translation>
    </message>
    <message>
        <source>Nuts and Bolts</source>
        <translation>Tuercas y tornillos</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reservado</translation>
    </message>
    <message>
        <source>A tube with a coloured rim takes only that colour.</source>
        <translation>Un tubo con el borde de color solo acepta ese color.</translation>
    </message>
    <message>
        <source>Picky</source>
        <translation>Exigente</translation>
    </message>
    <message>
        <source>Assigned Seats</source>
        <translation>Asientos numerados</translation>
    </message>
    <message>
        <source>Curtain Up</source>
        <translation>Arriba el telón</translation>
    </message>
    <message>
        <source>A curtain lifts when a tube is full of the colour that it shows.</source>
        <translation>La cortina se levanta cuando un tubo se llena del color que muestra.</translation>
    </message>
    <message>
        <source>Backstage</source>
        <translation>Entre bastidores</translation>
    </message>
    <message>
        <source>Second Act</source>
        <translation>Segundo acto</translation>
    </message>
    <message>
        <source>The Safe</source>
        <translation>La caja fuerte</translation>
    </message>
    <message>
        <source>A counter opens when so many tubes stand finished at once.</source>
        <translation>Un contador se abre cuando hay tantos tubos terminados a la vez.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Not for Sale</source>
        <translation>No se vende</translation>
    </message>
    <message>
        <source>A tube with a padlock is out of play. You can do without it.</source>
        <translation>Un tubo con candado está fuera de juego. No te hace falta.</translation>
    </message>
    <message>
        <source>Good Enough</source>
        <translation>Basta con eso</translation>
    </message>
    <message>
        <source>Here you win as soon as no tube holds two colours.</source>
        <translation>Aquí ganas en cuanto ningún tubo tenga dos colores.</translation>
    </message>
    <message>
        <source>Oil and Water</source>
        <translation>Agua y aceite</translation>
    </message>
    <message>
        <source>Reunion</source>
        <translation>Reencuentro</translation>
    </message>
    <message>
        <source>Here each colour must end in one tube, which need not be full.</source>
        <translation>Aquí cada color debe acabar en un solo tubo, aunque no lo llene.</translation>
    </message>
    <message>
        <source>Roll Call</source>
        <translation>Pasar lista</translation>
    </message>
    <message>
        <source>On Tap</source>
        <translation>De grifo</translation>
    </message>
    <message>
        <source>Here the bottom colour drains out, and lands on top of another tube.</source>
        <translation>Aquí el color del fondo sale por abajo y cae encima en otro tubo.</translation>
    </message>
    <message>
        <source>First In, First Out</source>
        <translation>Por orden de llegada</translation>
    </message>
    <message>
        <source>Plumbing</source>
        <translation>Fontanería</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Normas de la casa</translation>
    </message>
    <message>
        <source>Stage Fright</source>
        <translation>Miedo escénico</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>La cámara acorazada</translation>
    </message>
    <message>
        <source>Waterworks</source>
        <translation>Central de aguas</translation>
    </message>
    <message>
        <source>All at Once</source>
        <translation>Todo a la vez</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásicos</translation>
    </message>
    <message>
        <source>Special tubes</source>
        <translation>Tubos especiales</translation>
    </message>
</context>
<context>
    <name>LevelsDialog</name>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>New puzzle…</source>
        <translation>Nuevo puzle…</translation>
    </message>
    <message>
        <source>More, and statistics</source>
        <translation>Más, y estadísticas</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>%1, streak %2</source>
        <translation>%1, racha de %2</translation>
    </message>
    <message>
        <source>Stars in the packs: %1 of %2</source>
        <translation>Estrellas en los paquetes: %1 de %2</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Lines</source>
        <translation>Variantes</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Variantes</translation>
    </message>
</context>
<context>
    <name>ModalDialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The player&apos;s moves</source>
        <translation>Los movimientos del jugador</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Tras el movimiento %1</translation>
    </message>
</context>
<context>
    <name>MoveListView</name>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
</context>
<context>
    <name>MoveRow</name>
    <message>
        <source>Try again from here</source>
        <translation>Reintentar desde aquí</translation>
    </message>
</context>
<context>
    <name>NewPuzzleDialog</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Needs a pair to be split</source>
        <translation>Exige separar una pareja</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Special tubes</source>
        <translation>Tubos especiales</translation>
    </message>
    <message>
        <source>Bolted tubes</source>
        <translation>Tubos atornillados</translation>
    </message>
    <message>
        <source>One-colour tubes</source>
        <translation>Tubos de un color</translation>
    </message>
    <message>
        <source>Curtains</source>
        <translation>Cortinas</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>Locked tubes</source>
        <translation>Tubos bloqueados</translation>
    </message>
</context>
<context>
    <name>NextMove</name>
    <message>
        <source>Then %1</source>
        <translation>Luego %1</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>El último movimiento</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Movimiento %1 de %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>I have made this move (Space)</source>
        <translation>Ya hice este movimiento (Espacio)</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>★ keeps to the shortest · +1 costs one move more · × loses · ? is not known</source>
        <translation>★ mantiene la más corta · +1 cuesta un movimiento más · × pierde · ? no se sabe</translation>
    </message>
    <message>
        <source>Every first move</source>
        <translation>Cada primer movimiento</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>A hidden ball shows</source>
        <translation>Se ve una bola oculta</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Movimiento %1 de %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
</context>
<context>
    <name>PagesView</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
</context>
<context>
    <name>PaperChoice</name>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
</context>
<context>
    <name>PhoneDialog</name>
    <message>
        <source>Connect phone</source>
        <translation>Conectar el móvil</translation>
    </message>
    <message>
        <source>Scan this with the phone&apos;s camera, and choose a screenshot on the page that opens.</source>
        <translation>Escanea esto con la cámara del móvil y elige una captura en la página que se abre.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Sin red</translation>
    </message>
    <message>
        <source>This computer&apos;s address on the phone&apos;s network</source>
        <translation>La dirección de este ordenador en la red del móvil</translation>
    </message>
    <message>
        <source>Use it only on a network that you trust: the link is not encrypted. It ends when you quit, and after 30 idle minutes.</source>
        <translation>Úsalo solo en una red de confianza: el enlace no está cifrado. Termina al salir y tras 30 minutos sin actividad.</translation>
    </message>
    <message>
        <source>End the link</source>
        <translation>Terminar el enlace</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>Mostrar el código QR</translation>
    </message>
    <message>
        <source>Send a screenshot from your phone, and follow the moves there. Phone and computer must be on the same network. A screenshot that is on this computer can simply be pasted or dropped on the window.</source>
        <translation>Envía una captura desde el móvil y sigue allí los movimientos. El móvil y el ordenador deben estar en la misma red. Una captura que ya esté en este ordenador se puede pegar o soltar en la ventana.</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it. Connect it to the phone&apos;s Wi-Fi or hotspot.</source>
        <translation>Este ordenador no está en ninguna red, así que ningún teléfono puede llegar a él. Conéctalo a la wifi o al punto de acceso del teléfono.</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>Send a screenshot</source>
        <translation>Enviar una captura</translation>
    </message>
    <message>
        <source>Take a screenshot of the level, and choose it here. The moves appear on this page.</source>
        <translation>Haz una captura del nivel y elígela aquí. Los movimientos aparecerán en esta página.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>The computer does not answer. If the link has ended, connect the phone again.</source>
        <translation>El ordenador no responde. Si el enlace ha terminado, vuelve a conectar el móvil.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 MiB.</source>
        <translation>La imagen supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>That file is not a picture.</source>
        <translation>Ese archivo no es una imagen.</translation>
    </message>
    <message>
        <source>Too many pictures in a short time. Wait a minute.</source>
        <translation>Demasiadas imágenes en poco tiempo. Espera un minuto.</translation>
    </message>
    <message>
        <source>Your screenshot</source>
        <translation>Tu captura</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Change an answer</source>
        <translation>Cambiar una respuesta</translation>
    </message>
    <message>
        <source>Tap the ball that is wrong</source>
        <translation>Toca la bola que está mal</translation>
    </message>
    <message>
        <source>Save the moves</source>
        <translation>Guardar las jugadas</translation>
    </message>
    <message>
        <source>The picture could not be sent. Choose it again.</source>
        <translation>No se pudo enviar la imagen. Vuelve a elegirla.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PhoneScreen</name>
    <message>
        <source>Move rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Switch to a solution in %1</source>
        <translation>Cambiar a una solución de %1</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Seguir buscando</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Back to move 1</source>
        <translation>Volver a la jugada 1</translation>
    </message>
    <message>
        <source>Fix the level</source>
        <translation>Corregir el nivel</translation>
    </message>
    <message>
        <source>Poured</source>
        <translation>Vertidas</translation>
    </message>
    <message>
        <source>Newly in view</source>
        <translation>Destapadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Is this your level?</source>
        <translation>¿Es este tu nivel?</translation>
    </message>
    <message>
        <source>It does not add up</source>
        <translation>Las cuentas no cuadran</translation>
    </message>
    <message>
        <source>Tap a cell to correct it or its tube.</source>
        <translation>Toca una casilla para corregirla o corregir su tubo.</translation>
    </message>
    <message>
        <source>It is the level that I was playing</source>
        <translation>Es el nivel que estaba jugando</translation>
    </message>
    <message>
        <source>It is new: solve it</source>
        <translation>Es nuevo: resolverlo</translation>
    </message>
    <message>
        <source>It is right: solve it</source>
        <translation>Es correcto: resolver</translation>
    </message>
    <message>
        <source>Tubes</source>
        <translation>Tubos</translation>
    </message>
    <message>
        <source>Tube %1, cell %2</source>
        <translation>Tubo %1, casilla %2</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>Empty the cell</source>
        <translation>Vaciar la casilla</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Tubo</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>Deshacer el último cambio</translation>
    </message>
    <message>
        <source>Back to the earlier game</source>
        <translation>Volver a la partida anterior</translation>
    </message>
</context>
<context>
    <name>PhoneView</name>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
</context>
<context>
    <name>PicturePage</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>PlayHeader</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>PlaybackBar</name>
    <message>
        <source>To the start (Home)</source>
        <translation>Al principio (Inicio)</translation>
    </message>
    <message>
        <source>Previous move (Left)</source>
        <translation>Movimiento anterior (Izquierda)</translation>
    </message>
    <message>
        <source>Previous wave (Shift+Left)</source>
        <translation>Oleada anterior (Mayús+Izquierda)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausar (Espacio)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Reproducir (Espacio)</translation>
    </message>
    <message>
        <source>Next wave (Shift+Right)</source>
        <translation>Oleada siguiente (Mayús+Derecha)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Movimiento siguiente (Derecha)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>Al final (Fin)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>wave %1/%2</source>
        <translation>oleada %1/%2</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Solve searches for up to</source>
        <translation>Resolver busca como máximo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>“%1” is not a puzzle. Write one like zuma:RRBB/RB or sort:ball:4:ABAB,BABA,-.</source>
        <translation>«%1» no es un puzle. Escribe uno como zuma:RRBB/RB o sort:ball:4:ABAB,BABA,-.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>«%1» es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>“%1” is a device or a pipe, and cannot be replaced by a file.</source>
        <translation>«%1» es un dispositivo o una tubería, y no se puede reemplazar por un archivo.</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2.</source>
        <translation>«%1» es demasiado grande: el límite es %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2. Nothing was changed.</source>
        <translation>No se puede escribir «%1»: %2. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The saved game is damaged: the file is empty.</source>
        <translation>La partida guardada está dañada: el archivo está vacío.</translation>
    </message>
    <message>
        <source>The saved game is damaged: it breaks off, or is not valid JSON, at line %1, column %2.</source>
        <translation>La partida guardada está dañada: se interrumpe, o no es JSON válido, en la línea %1, columna %2.</translation>
    </message>
    <message>
        <source>The saved game is damaged: “%1” is missing or has a wrong value.</source>
        <translation>La partida guardada está dañada: falta «%1» o su valor es incorrecto.</translation>
    </message>
    <message>
        <source>The saved game is damaged: “%1” is not a valid puzzle.</source>
        <translation>La partida guardada está dañada: «%1» no es un puzle válido.</translation>
    </message>
    <message>
        <source>The saved game is damaged: move %1 of “%2”, %3, is not a legal move.</source>
        <translation>La partida guardada está dañada: el movimiento %1 de «%2», %3, no es legal.</translation>
    </message>
    <message>
        <source>The saved game is damaged: “%1” must be a number from 0 to %2.</source>
        <translation>La partida guardada está dañada: «%1» debe ser un número de 0 a %2.</translation>
    </message>
    <message>
        <source>A newer Marblewise saved this game, in format %1; this one reads up to format %2. Update Marblewise to open it.</source>
        <translation>Un Marblewise más reciente guardó esta partida, en el formato %1; este lee hasta el formato %2. Actualiza Marblewise para abrirla.</translation>
    </message>
    <message>
        <source>The saved game is too large: the limit is %1 MiB.</source>
        <translation>La partida guardada es demasiado grande: el límite es %1 MiB.</translation>
    </message>
    <message>
        <source>The game has %1 moves; the limit for a saved game is %2.</source>
        <translation>La partida tiene %1 movimientos; el límite para guardarla es %2.</translation>
    </message>
    <message>
        <source>“%1” is a damaged saved game, so it is left as it is. Save under another name.</source>
        <translation>«%1» es una partida guardada dañada, así que se deja como está. Guarda con otro nombre.</translation>
    </message>
    <message>
        <source>A newer Marblewise saved “%1”, so it is left as it is. Save under another name.</source>
        <translation>Un Marblewise más reciente guardó «%1», así que se deja como está. Guarda con otro nombre.</translation>
    </message>
    <message>
        <source>The %1 picture is cut short or damaged. Save or send it again.</source>
        <translation>La imagen %1 está incompleta o dañada. Vuelve a guardarla o a enviarla.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 megapixels.</source>
        <translation>La imagen tiene %1 × %2 píxeles; el límite es de %3 megapíxeles.</translation>
    </message>
    <message>
        <source>No Ball Sort level was found in the picture. It must show all the tubes, with nothing over them.</source>
        <translation>No se encontró ningún nivel de Ball Sort en la imagen. Debe mostrar todos los tubos, sin nada encima.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) may be misread. Compare these tubes with the picture: %2.</source>
        <translation>
            <numerusform>%n casilla puede estar mal leída. Compara estos tubos con la imagen: %2.</numerusform>
            <numerusform>%n casillas pueden estar mal leídas. Compara estos tubos con la imagen: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation>El texto supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The input holds no puzzle. Write one like zuma:RRBB/RB, or a tube on each line.</source>
        <translation>La entrada no contiene ningún puzle. Escribe uno como zuma:RRBB/RB, o un tubo en cada línea.</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>Los corchetes se anidan más allá del límite de %1.</translation>
    </message>
    <message>
        <source>A list opens here and is never closed. Is the end of the text missing?</source>
        <translation>Aquí se abre una lista que nunca se cierra. ¿Falta el final del texto?</translation>
    </message>
    <message>
        <source>The hand has no row with it. Write both, like zuma:RRBB/RB.</source>
        <translation>La mano no tiene fila. Escribe ambas, como zuma:RRBB/RB.</translation>
    </message>
    <message>
        <source>“%1” is not a ball. Use a letter, a number, a colour name, a hex colour or an emoji.</source>
        <translation>«%1» no es una bola. Usa una letra, un número, un nombre de color, un color hexadecimal o un emoji.</translation>
    </message>
    <message>
        <source>There are more colours than the limit of %1.</source>
        <translation>Hay más colores que el límite de %1.</translation>
    </message>
    <message>
        <source>Tube %1 has an empty slot between its balls, or at both ends.</source>
        <translation>El tubo %1 tiene un hueco entre sus bolas, o en ambos extremos.</translation>
    </message>
    <message>
        <source>Tube %1 has its empty slots at the other end from the tubes before it.</source>
        <translation>El tubo %1 tiene sus huecos en el extremo opuesto al de los tubos anteriores.</translation>
    </message>
    <message>
        <source>The number of tubes is given as %1, but the text lists %2.</source>
        <translation>Se indican %1 tubos, pero el texto enumera %2.</translation>
    </message>
    <message>
        <source>The number of capacities is %1, but the number of tubes is %2.</source>
        <translation>Hay %1 capacidades, pero %2 tubos.</translation>
    </message>
    <message>
        <source>The row is blank, so it is read as empty.</source>
        <translation>La fila está en blanco, así que se lee como vacía.</translation>
    </message>
    <message>
        <source>The hand is blank, so it is read as empty.</source>
        <translation>La mano está en blanco, así que se lee como vacía.</translation>
    </message>
    <message>
        <source>The expected answer “%1” is not a number of moves, so it is not checked.</source>
        <translation>La respuesta esperada «%1» no es un número de movimientos, así que no se comprueba.</translation>
    </message>
    <message>
        <source>The text shows that each tube is written from the top down.</source>
        <translation>El texto indica que cada tubo está escrito de arriba abajo.</translation>
    </message>
    <message>
        <source>Assumed a capacity of %1, from the colour counts.</source>
        <translation>Se ha supuesto una capacidad de %1, por la cantidad de cada color.</translation>
    </message>
    <message>
        <source>Read “%1” as an empty slot, not as a colour.</source>
        <translation>«%1» se ha leído como un hueco, no como un color.</translation>
    </message>
    <message>
        <source>Read each column as a tube.</source>
        <translation>Cada columna se ha leído como un tubo.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n empty tube(s) that the text implies but does not list.</source>
        <translation>
            <numerusform>Se ha añadido %n tubo vacío que el texto implica pero no enumera.</numerusform>
            <numerusform>Se han añadido %n tubos vacíos que el texto implica pero no enumera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tube is full. Write - for each empty tube.</source>
        <translation>Todos los tubos están llenos. Escribe - por cada tubo vacío.</translation>
    </message>
    <message>
        <source>Kept the capacity of %1 that the text gives.</source>
        <translation>Se ha mantenido la capacidad de %1 que indica el texto.</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 balls in the row.</source>
        <translation>Un puzle nuevo puede tener de %1 a %2 bolas en la fila.</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 balls in hand.</source>
        <translation>Un puzle nuevo puede tener de %1 a %2 bolas en la mano.</translation>
    </message>
    <message>
        <source>A new puzzle can have tubes of %1 to %2 balls.</source>
        <translation>Un puzle nuevo puede tener tubos de %1 a %2 bolas.</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 empty tubes.</source>
        <translation>Un puzle nuevo puede tener de %1 a %2 tubos vacíos.</translation>
    </message>
    <message>
        <source>The shortest solution of such a puzzle cannot have fewer moves than %1, or more than %2.</source>
        <translation>La solución más corta de un puzle así no puede tener menos de %1 movimientos ni más de %2.</translation>
    </message>
    <message>
        <source>A row of one colour holds no more than two balls. Ask for more colours.</source>
        <translation>Una fila de un solo color no tiene más de dos bolas. Pide más colores.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Try more balls in hand, fewer colours or a lower difficulty.</source>
        <translation>No se encontró un puzle así. Prueba con más bolas en la mano, menos colores o menos dificultad.</translation>
    </message>
    <message>
        <source>No such puzzle was found that needs a split. Try a longer row, more balls in hand or fewer colours.</source>
        <translation>No se encontró un puzle así que exija separar una pareja. Prueba con una fila más larga, más bolas en la mano o menos colores.</translation>
    </message>
    <message>
        <source>No solvable level of this size was found. Try another empty tube, fewer colours or shorter tubes.</source>
        <translation>No se encontró un nivel resoluble de este tamaño. Prueba con otro tubo vacío, menos colores o tubos más cortos.</translation>
    </message>
    <message>
        <source>No puzzle of this size was found with a par of %1. Try another size or another par.</source>
        <translation>No se encontró un puzle de este tamaño con un par de %1. Prueba otro tamaño u otro par.</translation>
    </message>
    <message>
        <source>The par of such a puzzle takes too long to prove. Try a smaller size or fewer colours.</source>
        <translation>Demostrar el par de un puzle así lleva demasiado tiempo. Prueba un tamaño menor o menos colores.</translation>
    </message>
    <message>
        <source>Stopped before a puzzle was found.</source>
        <translation>Se detuvo antes de encontrar un puzle.</translation>
    </message>
    <message>
        <source>“%1” at place %2 of the row is not a ball. Use A–Z, a–z or 0–9.</source>
        <translation>«%1», en el lugar %2 de la fila, no es una bola. Usa A–Z, a–z o 0–9.</translation>
    </message>
    <message>
        <source>“%1” at place %2 of the hand is not a ball. Use A–Z, a–z or 0–9.</source>
        <translation>«%1», en el lugar %2 de la mano, no es una bola. Usa A–Z, a–z o 0–9.</translation>
    </message>
    <message>
        <source>The row has no hand after it. Write both, like zuma:RRBB/RB.</source>
        <translation>Falta la mano tras la fila. Escribe ambas, como zuma:RRBB/RB.</translation>
    </message>
    <message>
        <source>The row has %1 balls; the limit is %2.</source>
        <translation>La fila tiene %1 bolas; el límite es %2.</translation>
    </message>
    <message>
        <source>The hand has %1 balls; the limit is %2.</source>
        <translation>La mano tiene %1 bolas; el límite es %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row already holds a group: %n ball(s) vanish before move 1.</source>
        <translation>
            <numerusform>La fila ya contiene un grupo: %n bola desaparece antes del movimiento 1.</numerusform>
            <numerusform>La fila ya contiene un grupo: %n bolas desaparecen antes del movimiento 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” and “%2” are two colours: case matters.</source>
        <translation>«%1» y «%2» son dos colores: se distinguen las mayúsculas.</translation>
    </message>
    <message>
        <source>“%1” is not a move. Write the colour, @, and the number of balls left of the gap, like R@2.</source>
        <translation>«%1» no es un movimiento. Escribe el color, @ y el número de bolas a la izquierda del hueco, como R@2.</translation>
    </message>
    <message>
        <source>The hand holds no %1 ball.</source>
        <translation>La mano no tiene ninguna bola de color %1.</translation>
    </message>
    <message>
        <source>There is no gap %1: the row has gaps 0 to %2.</source>
        <translation>No existe el hueco %1: la fila tiene los huecos 0 a %2.</translation>
    </message>
    <message>
        <source>The row is already clear.</source>
        <translation>La fila ya está vacía.</translation>
    </message>
    <message>
        <source>That move belongs to another game.</source>
        <translation>Ese movimiento es de otro juego.</translation>
    </message>
    <message>
        <source>The hand is empty.</source>
        <translation>La mano está vacía.</translation>
    </message>
    <message numerus="yes">
        <source>Row and hand hold only %n %2 ball(s), and it takes three to vanish.</source>
        <translation>
            <numerusform>Entre la fila y la mano solo hay %n bola de color %2, y hacen falta tres para que desaparezcan.</numerusform>
            <numerusform>Entre la fila y la mano solo hay %n bolas de color %2, y hacen falta tres para que desaparezcan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row holds five %1 balls and the hand none, but balls vanish in threes and fours.</source>
        <translation>La fila tiene cinco bolas de color %1 y la mano ninguna, pero las bolas desaparecen de tres en tres o de cuatro en cuatro.</translation>
    </message>
    <message>
        <source>There are only enough balls for one %1 group and one %2 group, and each stands in the other’s way.</source>
        <translation>Solo hay bolas para un grupo de color %1 y otro de color %2, y cada uno estorba al otro.</translation>
    </message>
    <message>
        <source>A level has a rule, a capacity and tubes, like sort:ball:4:ABAB,BABA,-.</source>
        <translation>Un nivel tiene una regla, una capacidad y tubos, como sort:ball:4:ABAB,BABA,-.</translation>
    </message>
    <message>
        <source>The capacity is “%1”; it must be a number from 1 to %2.</source>
        <translation>La capacidad es «%1»; debe ser un número de 1 a %2.</translation>
    </message>
    <message>
        <source>The capacity of tube %1 is “%2”; it must be a number from 1 to %3.</source>
        <translation>La capacidad del tubo %1 es «%2»; debe ser un número de 1 a %3.</translation>
    </message>
    <message>
        <source>“%1” at place %2 of tube %3 is not a ball. Use A–Z, a–z or 0–9, or ? for a hidden one.</source>
        <translation>«%1», en el lugar %2 del tubo %3, no es una bola. Usa A–Z, a–z o 0–9, o ? para una oculta.</translation>
    </message>
    <message>
        <source>Tube %1 is blank. Write - for an empty tube.</source>
        <translation>El tubo %1 está en blanco. Escribe - para un tubo vacío.</translation>
    </message>
    <message>
        <source>The level has no tubes.</source>
        <translation>El nivel no tiene tubos.</translation>
    </message>
    <message>
        <source>The level has %1 tubes; the limit is %2.</source>
        <translation>El nivel tiene %1 tubos; el límite es %2.</translation>
    </message>
    <message>
        <source>Tube %1 is overfull: it has %2 balls, and room for %3.</source>
        <translation>El tubo %1 rebosa: tiene %2 bolas y sitio para %3.</translation>
    </message>
    <message>
        <source>The colours cannot fill whole tubes. %2: is one %3 really %4?</source>
        <translation>Los colores no llenan tubos enteros. %2: ¿una bola de color %3 es en realidad de color %4?</translation>
    </message>
    <message>
        <source>The colours cannot fill whole tubes. %2: are %1 %3 really %4?</source>
        <translation>Los colores no llenan tubos enteros. %2: ¿%1 bolas de color %3 son en realidad de color %4?</translation>
    </message>
    <message>
        <source>These colours cannot fill tubes of %2: %1.</source>
        <translation>Estos colores no llenan tubos de %2: %1.</translation>
    </message>
    <message>
        <source>These colours cannot fill whole tubes: %1.</source>
        <translation>Estos colores no llenan tubos enteros: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a move. Write the two tubes, like 1-4.</source>
        <translation>«%1» no es un movimiento. Escribe los dos tubos, como 1-4.</translation>
    </message>
    <message>
        <source>There is no tube %1: the tubes are 1 to %2.</source>
        <translation>No existe el tubo %1: los tubos van del 1 al %2.</translation>
    </message>
    <message>
        <source>A move from tube %1 has to go to another tube.</source>
        <translation>Un movimiento desde el tubo %1 tiene que ir a otro tubo.</translation>
    </message>
    <message>
        <source>Tube %1 is empty.</source>
        <translation>El tubo %1 está vacío.</translation>
    </message>
    <message>
        <source>Tube %1 is full.</source>
        <translation>El tubo %1 está lleno.</translation>
    </message>
    <message>
        <source>Tube %1 has %2 on top, so it cannot take %3.</source>
        <translation>El tubo %1 tiene %2 arriba, así que no admite %3.</translation>
    </message>
    <message>
        <source>All %1 balls have to move together, and tube %2 has room for only %3.</source>
        <translation>Las %1 bolas tienen que moverse juntas, y el tubo %2 solo tiene sitio para %3.</translation>
    </message>
    <message numerus="yes">
        <source>No colours for the %n hidden ball(s) make these fill whole tubes: %2.</source>
        <translation>
            <numerusform>Ningún color para %n bola oculta permite llenar tubos enteros con estas: %2.</numerusform>
            <numerusform>Ningún color para %n bolas ocultas permite llenar tubos enteros con estas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The top ball of tube %1 is hidden. Enter its colour first.</source>
        <translation>La bola superior del tubo %1 está oculta. Indica antes su color.</translation>
    </message>
    <message>
        <source>Under this rule %1 balls leave tube %2 together.</source>
        <translation>Con esta regla, %1 bolas salen juntas del tubo %2.</translation>
    </message>
    <message>
        <source>A new puzzle can have from %1 to %2 colours.</source>
        <translation>Un puzle nuevo puede tener de %1 a %2 colores.</translation>
    </message>
    <message numerus="yes">
        <source>Each colour needs a ball in the row, and three in row and hand together, so there are too few balls for %n colour(s).</source>
        <translation>
            <numerusform>Cada color necesita una bola en la fila, y tres entre la fila y la mano, así que hay muy pocas bolas para %n color.</numerusform>
            <numerusform>Cada color necesita una bola en la fila, y tres entre la fila y la mano, así que hay muy pocas bolas para %n colores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped rows with only blank cells. Write - for each empty tube.</source>
        <translation>Se omitieron las filas que solo tienen celdas en blanco. Escribe - por cada tubo vacío.</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Close other programs, or try something smaller.</source>
        <translation>No hay memoria suficiente para esto. Cierra otros programas o prueba con algo más pequeño.</translation>
    </message>
    <message>
        <source>An internal error occurred: %1. Please report it, with the puzzle.</source>
        <translation>Se ha producido un error interno: %1. Por favor, comunícalo junto con el puzle.</translation>
    </message>
    <message>
        <source>Links cannot be opened. Copy the puzzle itself, and paste it.</source>
        <translation>No se pueden abrir enlaces. Copia el propio puzle y pégalo.</translation>
    </message>
    <message>
        <source>This is a picture in the format %1, and no plug-in of Qt for that is installed. Save the picture as PNG or JPEG.</source>
        <translation>Es una imagen en formato %1, y no hay instalado ningún complemento de Qt para él. Guarda la imagen como PNG o JPEG.</translation>
    </message>
    <message>
        <source>There is no folder “%1” to write “%2” in.</source>
        <translation>No existe la carpeta «%1» en la que escribir «%2».</translation>
    </message>
    <message>
        <source>The picture holds more things like these tubes, which were not read. This may be only a part of the level.</source>
        <translation>La imagen tiene más objetos parecidos a estos tubos, que no se leyeron. Puede que esto sea solo una parte del nivel.</translation>
    </message>
    <message>
        <source>The picture may hold empty tubes that were not found.</source>
        <translation>La imagen puede tener tubos vacíos que no se encontraron.</translation>
    </message>
    <message>
        <source>These tubes show a padlock or an advert, and are out of play: %1.</source>
        <translation>Estos tubos muestran un candado o un anuncio y están fuera de juego: %1.</translation>
    </message>
    <message>
        <source>These tubes may show a padlock or an advert, and were taken as locked: %1.</source>
        <translation>Estos tubos quizá muestren un candado o un anuncio, y se tomaron por bloqueados: %1.</translation>
    </message>
    <message>
        <source>These tubes seem to be behind curtains: %1. Check what opens each.</source>
        <translation>Estos tubos parecen estar tras cortinas: %1. Comprueba qué abre cada uno.</translation>
    </message>
    <message>
        <source>Such a level can have from %1 to %2 tubes of that kind.</source>
        <translation>Un nivel así puede tener de %1 a %2 tubos de ese tipo.</translation>
    </message>
    <message>
        <source>“%1” is not a move rule. Use ball, run, pour or drain.</source>
        <translation>«%1» no es una regla de movimiento. Usa ball, run, pour o drain.</translation>
    </message>
    <message>
        <source>“%1” is not a goal. Use unmixed or gathered.</source>
        <translation>«%1» no es una meta. Usa unmixed o gathered.</translation>
    </message>
    <message>
        <source>Tube %1 cannot be both “%2” and “%3”: a tube has each kind of mark once, and is closed in one way at most.</source>
        <translation>El tubo %1 no puede ser «%2» y «%3» a la vez: cada tipo de marca va una sola vez, y un tubo se cierra de una sola manera.</translation>
    </message>
    <message>
        <source>Tube %1 is closed until %2 is finished, but the level cannot have that colour.</source>
        <translation>El tubo %1 está cerrado hasta terminar el color %2, pero el nivel no puede tener ese color.</translation>
    </message>
    <message>
        <source>Tube %1 is locked, so it cannot hold balls.</source>
        <translation>El tubo %1 está bloqueado, así que no puede tener bolas.</translation>
    </message>
    <message>
        <source>Tube %1 is bolted: nothing comes out of it.</source>
        <translation>El tubo %1 está atornillado: de él no sale nada.</translation>
    </message>
    <message>
        <source>Tube %1 takes only %2, not %3.</source>
        <translation>El tubo %1 solo acepta %2, no %3.</translation>
    </message>
    <message>
        <source>Tube %1 is closed until a tube of %2 is finished.</source>
        <translation>El tubo %1 está cerrado hasta terminar un tubo de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Tube %2 is closed until %n tube(s) stand finished.</source>
        <translation>
            <numerusform>El tubo %2 está cerrado hasta que haya %n tubo terminado.</numerusform>
            <numerusform>El tubo %2 está cerrado hasta que haya %n tubos terminados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tube %1 is locked.</source>
        <translation>El tubo %1 está bloqueado.</translation>
    </message>
    <message>
        <source>The bottom ball of tube %1 is hidden. Enter its colour first.</source>
        <translation>La bola del fondo del tubo %1 está oculta. Indica primero su color.</translation>
    </message>
    <message>
        <source>Cut the list of balls into tubes of %1.</source>
        <translation>La lista de bolas se cortó en tubos de %1.</translation>
    </message>
    <message>
        <source>Took the move rule “%1”, under which the stated move counts are right.</source>
        <translation>Se tomó la regla de movimiento «%1», con la que los números de movimientos indicados son correctos.</translation>
    </message>
    <message>
        <source>The row or the hand is part of an expression. Write each as one string.</source>
        <translation>La fila o la mano forma parte de una expresión. Escribe cada una como una sola cadena.</translation>
    </message>
    <message>
        <source>The text can also be read as %1.</source>
        <translation>El texto también puede leerse como %1.</translation>
    </message>
    <message>
        <source>“%1” stands next to the puzzle, and was not understood.</source>
        <translation>«%1» está junto al puzle y no se entendió.</translation>
    </message>
    <message>
        <source>This has the shape of a puzzle, but nothing in the text says that it is one.</source>
        <translation>Esto tiene forma de puzle, pero nada en el texto dice que lo sea.</translation>
    </message>
    <message>
        <source>The text gives no hand, so it was read as *: any number of every colour. A contest may have other rules.</source>
        <translation>El texto no indica la mano, así que se leyó como *: cualquier cantidad de cada color. Un concurso puede tener otras reglas.</translation>
    </message>
    <message>
        <source>“%1” was read as the mark “%2” on these tubes: %3. Games differ in what it means, and in whether they count from 0.</source>
        <translation>«%1» se leyó como la marca «%2» en estos tubos: %3. Los juegos difieren en su significado y en si cuentan desde 0.</translation>
    </message>
    <message>
        <source>“%1” may change the rules, and was not applied.</source>
        <translation>«%1» puede cambiar las reglas y no se aplicó.</translation>
    </message>
    <message>
        <source>The size of these tubes may be misread: %1.</source>
        <translation>El tamaño de estos tubos puede estar mal leído: %1.</translation>
    </message>
    <message>
        <source>“%3” in %4 breaks off, or is not valid JSON, at line %1, column %2.</source>
        <translation>«%3», en %4, se corta o no es JSON válido en la línea %1, columna %2.</translation>
    </message>
    <message>
        <source>“%2” in %3 is damaged: “%1” is missing or has a wrong value.</source>
        <translation>«%2», en %3, está dañado: «%1» falta o tiene un valor incorrecto.</translation>
    </message>
    <message>
        <source>A newer Marblewise wrote “%3” in %4, in format %1, and this one reads up to format %2. That file is left as it is, so its stars do not show here. New stars are kept beside it.</source>
        <translation>Un Marblewise más nuevo escribió «%3», en %4, con el formato %1, y este lee hasta el %2. Ese archivo queda como está, así que sus estrellas no se ven aquí. Las nuevas se guardan a su lado.</translation>
    </message>
    <message>
        <source>The game has %1 lines; the limit for a saved game is %2.</source>
        <translation>La partida tiene %1 variantes; el límite de una partida guardada es %2.</translation>
    </message>
    <message>
        <source>Tube %1 has the mark “%2”, which is not known. Use fixed, only.R, until.R, after.2, locked or spare, with any colour, and any number from 1 to 64.</source>
        <translation>El tubo %1 tiene la marca «%2», que no se conoce. Usa fixed, only.R, until.R, after.2, locked o spare, con cualquier color y cualquier número de 1 a 64.</translation>
    </message>
    <message>
        <source>No such hidden ball is in view.</source>
        <translation>No hay ninguna bola oculta así a la vista.</translation>
    </message>
    <message>
        <source>The ball in tube %1 cannot be %2: the colours would not fill whole tubes. If an earlier answer was wrong, change that one first.</source>
        <translation>La bola del tubo %1 no puede ser de color %2: los colores no llenarían tubos enteros. Si una respuesta anterior estaba mal, cámbiala primero.</translation>
    </message>
    <message>
        <source>This may be a new level, or the one that you were playing.</source>
        <translation>Puede ser un nivel nuevo o el que estabas jugando.</translation>
    </message>
    <message>
        <source>These tubes show something that the others lack: %1. Check whether they have a rule of their own.</source>
        <translation>Estos tubos muestran algo que los demás no tienen: %1. Comprueba si tienen una regla propia.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. Save it as CSV or plain text, in UTF-8.</source>
        <translation>Esto no es texto en UTF-8. Guárdalo como CSV o texto sin formato, en UTF-8.</translation>
    </message>
    <message>
        <source>Some characters could not be read. Save the text as UTF-8.</source>
        <translation>No se han podido leer algunos caracteres. Guarda el texto como UTF-8.</translation>
    </message>
    <message>
        <source>If the text holds a level, give only the lines of its tubes, with - for each empty tube.</source>
        <translation>Si el texto contiene un nivel, da solo las líneas de sus tubos, con - por cada tubo vacío.</translation>
    </message>
    <message>
        <source>This record holds no puzzle, unlike those beside it.</source>
        <translation>Este registro no contiene ningún puzle, a diferencia de los de al lado.</translation>
    </message>
    <message>
        <source>The text shows that each tube is written from the bottom up.</source>
        <translation>El texto muestra que cada tubo está escrito de abajo arriba.</translation>
    </message>
    <message>
        <source>This was read as a Zuma row and hand, but may be two tubes. If so, add the empty tubes, or a title such as “Ball Sort”.</source>
        <translation>Se ha leído como una fila y una mano de Zuma, pero pueden ser dos tubos. En ese caso, añade los tubos vacíos o un título como «Ball Sort».</translation>
    </message>
    <message numerus="yes">
        <source>The next %n position(s), up to line %2, follow by moves, and were taken as its solution.</source>
        <translation>
            <numerusform>La siguiente posición (%n), hasta la línea %2, resulta de un movimiento y se ha tomado como su solución.</numerusform>
            <numerusform>Las %n posiciones siguientes, hasta la línea %2, resultan de movimientos y se han tomado como su solución.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few tubes are of the size that these colours need: %1. Is a ball of the wrong colour?</source>
        <translation>No hay tubos suficientes del tamaño que necesitan estos colores: %1. ¿Hay alguna bola del color equivocado?</translation>
    </message>
    <message>
        <source>Tube %1 is bolted, and holds more than one colour.</source>
        <translation>El tubo %1 está atornillado y contiene más de un color.</translation>
    </message>
    <message>
        <source>Too many balls for one tube: %1. Is one of the wrong colour?</source>
        <translation>Demasiadas bolas para un solo tubo: %1. ¿Hay alguna del color equivocado?</translation>
    </message>
    <message>
        <source>Tube %1 never opens: too few of the balls that it waits for are in reach.</source>
        <translation>El tubo %1 nunca se abre: no hay al alcance suficientes de las bolas que espera.</translation>
    </message>
    <message>
        <source>The balls in a bolted tube cannot leave it, and cannot end there.</source>
        <translation>Las bolas de un tubo atornillado no pueden salir de él ni terminar en él.</translation>
    </message>
</context>
<context>
    <name>PuzzleListCard</name>
    <message>
        <source>Next flagged puzzle</source>
        <translation>Siguiente puzle marcado</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>Cerrar la lista</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
</context>
<context>
    <name>ReadingCard</name>
    <message>
        <source>It does not add up</source>
        <translation>Las cuentas no cuadran</translation>
    </message>
    <message>
        <source>Is this the right puzzle?</source>
        <translation>¿Es este el puzle correcto?</translation>
    </message>
    <message>
        <source>It adds up</source>
        <translation>Las cuentas cuadran</translation>
    </message>
    <message>
        <source>Every colour has a number of balls that can be sorted. Check the move rule, which a picture does not show.</source>
        <translation>Cada color tiene un número de bolas que se puede ordenar. Comprueba la regla de movimiento, que no se ve en una imagen.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>The colours add up.</source>
        <translation>Los colores cuadran.</translation>
    </message>
    <message>
        <source>It is the level that I was playing</source>
        <translation>Es el nivel que estaba jugando</translation>
    </message>
</context>
<context>
    <name>ReadingChoice</name>
    <message>
        <source>The first ball is at the top</source>
        <translation>La primera bola está arriba</translation>
    </message>
    <message>
        <source>The first ball is at the bottom</source>
        <translation>La primera bola está abajo</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>from the top down</source>
        <translation>de arriba abajo</translation>
    </message>
    <message>
        <source>from the bottom up</source>
        <translation>de abajo arriba</translation>
    </message>
    <message>
        <source>Assumed the move rule “%1”.</source>
        <translation>Se ha supuesto la regla «%1».</translation>
    </message>
    <message>
        <source>Assumed that each tube is written %1.</source>
        <translation>Se ha supuesto que cada tubo está escrito %1.</translation>
    </message>
    <message>
        <source>If the move rule is “%1”:</source>
        <translation>Si la regla es «%1»:</translation>
    </message>
    <message>
        <source>If the move rule is “%1”, and each tube is written %2:</source>
        <translation>Si la regla es «%1» y cada tubo está escrito %2:</translation>
    </message>
    <message>
        <source>If each tube is written %1:</source>
        <translation>Si cada tubo está escrito %1:</translation>
    </message>
    <message>
        <source>These moves would win under the move rule “%1”.</source>
        <translation>Estos movimientos ganarían con la regla «%1».</translation>
    </message>
    <message>
        <source>These moves would win under the move rule “%1”, with each tube written %2.</source>
        <translation>Estos movimientos ganarían con la regla «%1» y cada tubo escrito %2.</translation>
    </message>
</context>
<context>
    <name>RowShape</name>
    <message>
        <source>Tubes in this row</source>
        <translation>Tubos en esta fila</translation>
    </message>
    <message>
        <source>Slots in each</source>
        <translation>Huecos en cada uno</translation>
    </message>
    <message>
        <source>Mark the next row, if any.</source>
        <translation>Marca la siguiente fila, si la hay.</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Quitar esta fila</translation>
    </message>
</context>
<context>
    <name>RowView</name>
    <message>
        <source>Zoom out (Ctrl+-)</source>
        <translation>Alejar (Ctrl+-)</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl++)</source>
        <translation>Acercar (Ctrl++)</translation>
    </message>
</context>
<context>
    <name>RuleSegments</name>
    <message>
        <source>One ball</source>
        <translation>Una bola</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Toda la serie</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Verter</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Drenar</translation>
    </message>
    <message>
        <source>A move carries the top ball</source>
        <translation>Un movimiento lleva la bola de arriba</translation>
    </message>
    <message>
        <source>A move carries all top balls of one colour, if they all fit</source>
        <translation>Un movimiento lleva todas las bolas superiores de un color, si caben todas</translation>
    </message>
    <message>
        <source>A move carries as much of the top colour as fits, as in Water Sort</source>
        <translation>Un movimiento lleva todo lo que quepa del color superior, como en Water Sort</translation>
    </message>
    <message>
        <source>A move carries as much of the bottom colour as fits</source>
        <translation>Un movimiento lleva todo lo que quepa del color del fondo</translation>
    </message>
    <message>
        <source>Move rule</source>
        <translation>Regla</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Zuma</source>
        <translation>Zuma</translation>
    </message>
    <message>
        <source>Ball Sort</source>
        <translation>Ball Sort</translation>
    </message>
    <message>
        <source>Move balls from the top of a tube to an empty tube, or onto their own colour where there is room. The level is sorted when every tube is empty, or full of one colour.</source>
        <translation>Mueve bolas de lo alto de un tubo a un tubo vacío, o sobre su mismo color si hay sitio. El nivel está ordenado cuando cada tubo está vacío o lleno de un solo color.</translation>
    </message>
    <message>
        <source>A ball marked ? is hidden. It shows its colour when it comes to the top.</source>
        <translation>Una bola marcada con ? está oculta. Muestra su color cuando queda arriba.</translation>
    </message>
    <message>
        <source>Insert any ball of your hand at any gap of the row, the two ends included. Three or more neighbours of one colour vanish and the row closes, which may bring more together. Clear the row in the fewest moves; the hand need not be used up. The hand * holds any number of every colour.</source>
        <translation>Inserta cualquier bola de tu mano en cualquier hueco de la fila, incluidos los extremos. Tres o más vecinas del mismo color desaparecen y la fila se cierra, lo que puede juntar otras. Vacía la fila en los menos movimientos posibles; no hace falta agotar la mano. La mano * tiene cuantas bolas quieras de cada color.</translation>
    </message>
    <message>
        <source>Games differ in what one move carries. One ball: the top ball. Whole run: all top balls of one colour, and only if they all fit. Pour: as many of them as fit, as in Water Sort. Drain: the same from the bottom of the tube.</source>
        <translation>Los juegos difieren en lo que lleva un movimiento. Una bola: la de arriba. Toda la serie: todas las de arriba del mismo color, y solo si caben todas. Verter: tantas como quepan, como en Water Sort. Drenar: lo mismo, desde el fondo del tubo.</translation>
    </message>
    <message>
        <source>Some games are won earlier: when no tube holds two colours, or when each colour is also in one tube only.</source>
        <translation>Algunos juegos se ganan antes: cuando ningún tubo tiene dos colores, o cuando además cada color está en un solo tubo.</translation>
    </message>
    <message>
        <source>A bolted tube gives no balls, and one with a coloured rim takes only that colour. A curtain lifts when a tube is full of its colour, and a counter opens when so many tubes are finished at once. A tube with a padlock is out of play.</source>
        <translation>Un tubo atornillado no da bolas, y uno con el borde de color solo acepta ese color. Una cortina se levanta cuando un tubo se llena de su color, y un contador se abre cuando hay tantos tubos terminados a la vez. Un tubo con candado está fuera de juego.</translation>
    </message>
</context>
<context>
    <name>ScreenshotPane</name>
    <message>
        <source>Close the screenshot</source>
        <translation>Cerrar la captura</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Only the tubes</source>
        <translation>Solo los tubos</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Toda la imagen</translation>
    </message>
    <message>
        <source>To read it again, drag a box around:</source>
        <translation>Para leerla de nuevo, encuadra:</translation>
    </message>
    <message>
        <source>Drag a box around:</source>
        <translation>Arrastra un recuadro sobre:</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>All tubes</source>
        <translation>Todos los tubos</translation>
    </message>
    <message>
        <source>You say how many tubes the row has and how tall they are, and then mark the next</source>
        <translation>Indicas cuántos tubos tiene la fila y su altura, y luego marcas la siguiente</translation>
    </message>
    <message>
        <source>The tubes are looked for again, inside the box</source>
        <translation>Los tubos se buscan de nuevo dentro del recuadro</translation>
    </message>
</context>
<context>
    <name>ScreenshotView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Tu captura de pantalla</translation>
    </message>
</context>
<context>
    <name>SearchTree</name>
    <message>
        <source>passed over</source>
        <translation>pasada por alto</translation>
    </message>
    <message>
        <source>%1 taken up</source>
        <translation>tomadas: %1</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 en espera</translation>
    </message>
    <message>
        <source>Stack: %1, the top first</source>
        <translation>Pila: %1, desde la cima</translation>
    </message>
</context>
<context>
    <name>SeriesPage</name>
    <message>
        <source>Endless run</source>
        <translation>Serie sin fin</translation>
    </message>
    <message>
        <source>Each level a little harder, and each with a proved par.</source>
        <translation>Cada nivel algo más difícil, y todos con un par demostrado.</translation>
    </message>
    <message>
        <source>Mystery levels</source>
        <translation>Niveles misteriosos</translation>
    </message>
    <message>
        <source>A ball shows its colour only when it comes to the top.</source>
        <translation>Una bola solo muestra su color cuando queda arriba.</translation>
    </message>
    <message>
        <source>Statistics, for both games</source>
        <translation>Estadísticas de ambos juegos</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>En el par</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Racha diaria</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>Jugar el nivel %1</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Previous or next move</source>
        <translation>Movimiento anterior o siguiente</translation>
    </message>
    <message>
        <source>Previous or next wave</source>
        <translation>Oleada anterior o siguiente</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Inicio, Fin</translation>
    </message>
    <message>
        <source>To the start or the end</source>
        <translation>Al principio o al final</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Zuma: take a ball; ← and → then choose the gap</source>
        <translation>Zuma: tomar una bola; luego ← y → eligen el hueco</translation>
    </message>
    <message>
        <source>Ball Sort: choose a tube by its number</source>
        <translation>Ball Sort: elegir un tubo por su número</translation>
    </message>
    <message>
        <source>Ball Sort: choose a tube with the arrow keys</source>
        <translation>Ball Sort: elegir un tubo con las flechas</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the ball back, stop a search, or cancel an edit</source>
        <translation>Devolver la bola, detener una búsqueda o cancelar una edición</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Ir al siguiente control</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Mayús+← →</translation>
    </message>
    <message>
        <source>Ball Sort editor: the marks of a tube</source>
        <translation>Editor de Ball Sort: las marcas de un tubo</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>Zuma: the gap a line above or below</source>
        <translation>Zuma: el hueco de la línea de arriba o de abajo</translation>
    </message>
    <message>
        <source>Pick up or put down; after a win, the next level</source>
        <translation>Tomar o soltar; tras ganar, el siguiente nivel</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The line has ended</source>
        <translation>La variante ha terminado</translation>
    </message>
</context>
<context>
    <name>SideBySideDialog</name>
    <message>
        <source>My line beside the shortest</source>
        <translation>Mi variante junto a la más corta</translation>
    </message>
    <message>
        <source>Previous move (Left)</source>
        <translation>Movimiento anterior (Izquierda)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Movimiento siguiente (Derecha)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SizeLimits</name>
    <message>
        <source>Choose a scale of at most %1.</source>
        <translation>Elige una escala de %1 como máximo.</translation>
    </message>
    <message>
        <source>Choose a sheet or slides as PDF.</source>
        <translation>Elige una lámina o diapositivas en PDF.</translation>
    </message>
    <message>
        <source>Choose the move list, at a scale of at most %1.</source>
        <translation>Elige la lista de movimientos, con una escala de %1 como máximo.</translation>
    </message>
    <message>
        <source>No kind of picture holds so many moves. Choose a single position.</source>
        <translation>Ningún tipo de imagen admite tantos movimientos. Elige una sola posición.</translation>
    </message>
    <message>
        <source>The animation is too large to make. %1</source>
        <translation>La animación es demasiado grande. %1</translation>
    </message>
    <message>
        <source>With this many moves and balls, the picture is too large to make. %1</source>
        <translation>Con tantos movimientos y bolas, la imagen es demasiado grande. %1</translation>
    </message>
    <message>
        <source>A folder takes at most %1 slides. Choose PDF.</source>
        <translation>Una carpeta admite como máximo %1 diapositivas. Elige PDF.</translation>
    </message>
    <message>
        <source>At %1 × %2 pixels, the picture is too large to make. %3</source>
        <translation>Con %1 × %2 píxeles, la imagen es demasiado grande. %3</translation>
    </message>
    <message>
        <source>With this many moves and balls, the page would be over %1 KB. %2</source>
        <translation>Con tantos movimientos y bolas, la página pasaría de %1 KB. %2</translation>
    </message>
    <message>
        <source>Choose PDF.</source>
        <translation>Elige PDF.</translation>
    </message>
</context>
<context>
    <name>SlideChoices</name>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Move labels</source>
        <translation>Etiquetas de movimientos</translation>
    </message>
    <message>
        <source>Move map</source>
        <translation>Mapa de movimientos</translation>
    </message>
    <message>
        <source>The line that a shortcut takes</source>
        <translation>La línea que sigue un atajo</translation>
    </message>
    <message>
        <source>Search tree, as chosen on its page</source>
        <translation>Árbol, como en su página</translation>
    </message>
    <message>
        <source>Chart of the methods</source>
        <translation>Gráfico de los métodos</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Which hidden ball should be uncovered next?</source>
        <translation>¿Qué bola oculta conviene descubrir ahora?</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source># step that took it up · g moves made</source>
        <translation># paso que la tomó · g movimientos hechos</translation>
    </message>
    <message>
        <source>h estimate of the moves left</source>
        <translation>h estimación de los que faltan</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol</translation>
    </message>
</context>
<context>
    <name>SolutionList</name>
    <message>
        <source>Put on the board</source>
        <translation>Poner en el tablero</translation>
    </message>
</context>
<context>
    <name>SortBoard</name>
    <message>
        <source>Ball Sort board</source>
        <translation>Tablero de Ball Sort</translation>
    </message>
    <message>
        <source>Type the number of one tube and then of another.</source>
        <translation>Escribe el número de un tubo y luego el de otro.</translation>
    </message>
</context>
<context>
    <name>SortLayout</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Jugador: %1</translation>
    </message>
    <message>
        <source>taken from here</source>
        <translation>sale de aquí</translation>
    </message>
    <message>
        <source>put here</source>
        <translation>llega aquí</translation>
    </message>
    <message>
        <source>The tubes are shown after each move.</source>
        <translation>Los tubos se muestran tras cada movimiento.</translation>
    </message>
</context>
<context>
    <name>SortPage</name>
    <message>
        <source>For a new level, press Clear. Click or type colours to fill each tube from the bottom up. Space skips to the next tube, and Backspace takes a ball back.</source>
        <translation>Para un nivel nuevo, pulsa Vaciar. Haz clic en los colores o escríbelos para llenar cada tubo de abajo arriba. Espacio salta al siguiente tubo y Retroceso quita una bola.</translation>
    </message>
    <message numerus="yes">
        <source>Sorted in %n move(s)</source>
        <translation>
            <numerusform>Ordenado en %n movimiento</numerusform>
            <numerusform>Ordenado en %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>No quedan movimientos</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Llenar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Each colour that you pick goes into the next slot</source>
        <translation>Cada color que eliges va al siguiente hueco</translation>
    </message>
    <message>
        <source>Pick a colour, then click the slots that have it</source>
        <translation>Elige un color y haz clic en los huecos que lo tienen</translation>
    </message>
    <message>
        <source>Fill the rest with %1</source>
        <translation>Llenar el resto de %1</translation>
    </message>
    <message>
        <source>Drag the bottom layer of a tube to an empty tube or onto its own colour, or click one tube and then another.</source>
        <translation>Arrastra la capa del fondo de un tubo a un tubo vacío o sobre su mismo color, o haz clic en un tubo y luego en otro.</translation>
    </message>
    <message>
        <source>Drag a top ball to an empty tube or onto its own colour, or click one tube and then another.</source>
        <translation>Arrastra una bola de arriba a un tubo vacío o sobre su mismo color, o haz clic en un tubo y luego en otro.</translation>
    </message>
    <message>
        <source>Fill each tube with one colour.</source>
        <translation>Llena cada tubo de un solo color.</translation>
    </message>
    <message>
        <source>Leave no tube with two colours.</source>
        <translation>No dejes ningún tubo con dos colores.</translation>
    </message>
    <message>
        <source>Bring each colour into a tube of its own.</source>
        <translation>Reúne cada color en su propio tubo.</translation>
    </message>
    <message>
        <source>Stuck on your phone? Paste a screenshot here, or click to send one.</source>
        <translation>¿Atascado en el móvil? Pega aquí una captura, o haz clic para enviarla.</translation>
    </message>
    <message>
        <source>Compare the level with your screenshot. Click a wrong cell in the picture to give it the next likeliest colour. A right click empties it.</source>
        <translation>Compara el nivel con tu captura. Haz clic en una casilla errónea de la imagen para darle el siguiente color más probable. Un clic derecho la vacía.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tamaños</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: menos</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: más</translation>
    </message>
</context>
<context>
    <name>Storyboard</name>
    <message>
        <source>Start: groups vanish before move 1</source>
        <translation>Inicio: los grupos desaparecen antes del movimiento 1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>%1 / %2, by the player: %3</source>
        <translation>%1 / %2, del jugador: %3</translation>
    </message>
    <message>
        <source>%1 / %2: %3</source>
        <translation>%1 / %2: %3</translation>
    </message>
</context>
<context>
    <name>StudyDialog</name>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juez</translation>
    </message>
    <message>
        <source>Test files</source>
        <translation>Casos de prueba</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1 (tecla %2)</translation>
    </message>
</context>
<context>
    <name>TestFilesPage</name>
    <message>
        <source>Writes Zuma cases of every kind, with proved answers, as numbered .in and .out files.</source>
        <translation>Escribe casos de Zuma de cada tipo, con respuestas demostradas, como archivos .in y .out numerados.</translation>
    </message>
    <message>
        <source>Cases of each kind</source>
        <translation>Casos de cada tipo</translation>
    </message>
    <message>
        <source>Most balls in the row</source>
        <translation>Máximo de bolas en la fila</translation>
    </message>
    <message>
        <source>Most balls in hand</source>
        <translation>Máximo de bolas en la mano</translation>
    </message>
    <message>
        <source>Most colours</source>
        <translation>Máximo de colores</translation>
    </message>
    <message>
        <source>With cases that are slow for plain search</source>
        <translation>Con casos lentos para una búsqueda simple</translation>
    </message>
    <message>
        <source>In LeetCode’s form</source>
        <translation>En el formato de LeetCode</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The expected answer %1 is wrong. %2</source>
        <translation>La respuesta esperada %1 es incorrecta. %2</translation>
    </message>
    <message>
        <source>%1: %2, which is wrong</source>
        <translation>%1: %2, que es incorrecto</translation>
    </message>
    <message>
        <source>%1: %2, which is right</source>
        <translation>%1: %2, que es correcto</translation>
    </message>
    <message>
        <source>%1: %2, which is not settled</source>
        <translation>%1: %2, que está sin decidir</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>Tu salida</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0 and up to %2, not “%3”.</source>
        <translation>--%1 admite un número de segundos mayor que 0 y hasta %2, no «%3».</translation>
    </message>
    <message>
        <source>Read from FILE; - is standard input.</source>
        <translation>Leer de ARCHIVO; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGLA</translation>
    </message>
    <message>
        <source>The balls that a tube holds, if the level does not say.</source>
        <translation>Las bolas que caben en un tubo, si el nivel no lo dice.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The level lists each tube from the top down.</source>
        <translation>El nivel enumera cada tubo de arriba abajo.</translation>
    </message>
    <message>
        <source>Print one JSON object a line, one line a puzzle.</source>
        <translation>Imprimir un objeto JSON por línea, una línea por puzle.</translation>
    </message>
    <message>
        <source>Time for each puzzle (default %1).</source>
        <translation>Tiempo para cada puzle (por defecto %1).</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEGUNDOS</translation>
    </message>
    <message>
        <source>Memory for all searches (default %1).</source>
        <translation>Memoria para todas las búsquedas (por defecto %1).</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Threads to use (default: one for each core).</source>
        <translation>Hilos que usar (por defecto, uno por núcleo).</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1 to %2, not “%3”.</source>
        <translation>--%1 admite un número entero de 1 a %2, no «%3».</translation>
    </message>
    <message>
        <source>Give puzzles either as arguments or in one --file.</source>
        <translation>Da los puzles como argumentos o en un solo --file.</translation>
    </message>
    <message>
        <source>Type puzzles like zuma:RRBB/RB, one a line. Ctrl+D ends.</source>
        <translation>Escribe puzles como zuma:RRBB/RB, uno por línea. Ctrl+D termina.</translation>
    </message>
    <message>
        <source>This command takes one puzzle, and the input holds more.</source>
        <translation>Esta orden admite un solo puzle, y la entrada contiene más.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Movimiento %1: %2</translation>
    </message>
    <message>
        <source>Not legal. %1</source>
        <translation>No es legal. %1</translation>
    </message>
    <message>
        <source>Legal, but not a win.</source>
        <translation>Es legal, pero no gana.</translation>
    </message>
    <message>
        <source>Wins in %1.</source>
        <translation>Gana en %1.</translation>
    </message>
    <message>
        <source>Wins in %1, and nothing is shorter.</source>
        <translation>Gana en %1, y no hay nada más corto.</translation>
    </message>
    <message>
        <source>Wins in %1, %2 more than the shortest.</source>
        <translation>Gana en %1, %2 más que la más corta.</translation>
    </message>
    <message>
        <source>Give a puzzle, and then the moves to check.</source>
        <translation>Da un puzle y, después, los movimientos que comprobar.</translation>
    </message>
    <message>
        <source>PUZZLE MOVE...</source>
        <translation>PUZLE MOVIMIENTO...</translation>
    </message>
    <message>
        <source>Replay moves: are they legal, do they win, are they the shortest?</source>
        <translation>Repetir movimientos: ¿son legales, ganan, son los más cortos?</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>No se puede escribir en la salida estándar: %1.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 admite uno de %2, no «%3».</translation>
    </message>
    <message>
        <source>--scale takes a number from %1 to %2, not “%3”.</source>
        <translation>--scale admite un número de %1 a %2, no «%3».</translation>
    </message>
    <message>
        <source>“%1” names no format that export writes. End it in one of %2.</source>
        <translation>«%1» no indica ningún formato que export escriba. Termínalo en uno de %2.</translation>
    </message>
    <message>
        <source>The ending of “%1” disagrees with --format.</source>
        <translation>La extensión de «%1» no coincide con --format.</translation>
    </message>
    <message>
        <source>--after goes only with --kind position.</source>
        <translation>--after solo va con --kind position.</translation>
    </message>
    <message>
        <source>This kind of picture comes as %1, not as %2.</source>
        <translation>Este tipo de imagen existe como %1, no como %2.</translation>
    </message>
    <message>
        <source>These slides are a file each. Name a folder with -o and add --format %1, or end the name in .pdf.</source>
        <translation>Estas diapositivas son un archivo cada una. Indica una carpeta con -o y añade --format %1, o termina el nombre en .pdf.</translation>
    </message>
    <message>
        <source>--after takes a number of moves, not “%1”.</source>
        <translation>--after admite un número de movimientos, no «%1».</translation>
    </message>
    <message>
        <source>“%1” is a folder. Give the name of a file.</source>
        <translation>«%1» es una carpeta. Da el nombre de un archivo.</translation>
    </message>
    <message>
        <source>“%1” is a file. Give the name of a folder.</source>
        <translation>«%1» es un archivo. Da el nombre de una carpeta.</translation>
    </message>
    <message>
        <source>“%1” exists. Add --force to replace it.</source>
        <translation>«%1» ya existe. Añade --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>--own-moves takes the puzzle, its rule and the moves from a saved game. Name one with --file.</source>
        <translation>--own-moves toma el puzle, su regla y los movimientos de una partida guardada. Indica una con --file.</translation>
    </message>
    <message>
        <source>“%1” is not a saved game.</source>
        <translation>«%1» no es una partida guardada.</translation>
    </message>
    <message>
        <source>--moves takes moves of this game, such as “R@2 B@0” or “1-4 2-4”, not “%1”.</source>
        <translation>--moves admite movimientos de este juego, como «R@2 B@0» o «1-4 2-4», no «%1».</translation>
    </message>
    <message numerus="yes">
        <source>--after asks for more than the %n move(s) at hand.</source>
        <translation>
            <numerusform>--after pide más de lo que hay: %n movimiento.</numerusform>
            <numerusform>--after pide más de lo que hay: %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.</source>
        <translation>Indica la imagen con -o ARCHIVO.</translation>
    </message>
    <message>
        <source>There is no solution to draw, so “%1” was not written.</source>
        <translation>No hay solución que dibujar, así que no se escribió «%1».</translation>
    </message>
    <message>
        <source>Wrote “%1”.</source>
        <translation>Se escribió «%1».</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>The picture to write, or the folder for slides.</source>
        <translation>La imagen que escribir, o la carpeta de las diapositivas.</translation>
    </message>
    <message>
        <source>Replace the picture if it exists.</source>
        <translation>Reemplazar la imagen si existe.</translation>
    </message>
    <message>
        <source>One of %1 (default: a sheet, or an animation for GIF and WebP).</source>
        <translation>Uno de %1 (por defecto, una lámina, o una animación para GIF y WebP).</translation>
    </message>
    <message>
        <source>One of %1 (default: by the ending, or png for a folder).</source>
        <translation>Uno de %1 (por defecto, según la extensión, o png para una carpeta).</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de %1.</translation>
    </message>
    <message>
        <source>For a sheet as PDF: one of %1.</source>
        <translation>Para una lámina en PDF: uno de %1.</translation>
    </message>
    <message>
        <source>Times the natural size, from %1 to %2.</source>
        <translation>Veces el tamaño natural, de %1 a %2.</translation>
    </message>
    <message>
        <source>FACTOR</source>
        <translation>FACTOR</translation>
    </message>
    <message>
        <source>The picture&apos;s heading.</source>
        <translation>El título de la imagen.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>How many tubes stand in a row.</source>
        <translation>Cuántos tubos van en cada fila.</translation>
    </message>
    <message>
        <source>Draw these moves, and not the shortest solution.</source>
        <translation>Dibujar estos movimientos, y no la solución más corta.</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>MOVIMIENTOS</translation>
    </message>
    <message>
        <source>Draw the moves played in the saved game that --file names.</source>
        <translation>Dibujar los movimientos de la partida guardada que indica --file.</translation>
    </message>
    <message>
        <source>Draw only the position after N of the moves.</source>
        <translation>Dibujar solo la posición tras N movimientos.</translation>
    </message>
    <message>
        <source>[PUZZLE] -o FILE</source>
        <translation>[PUZLE] -o ARCHIVO</translation>
    </message>
    <message>
        <source>Draw the shortest solution as a picture.</source>
        <translation>Dibujar la solución más corta como imagen.</translation>
    </message>
    <message>
        <source>%1 --rule sets another.</source>
        <translation>%1 --rule fija otra.</translation>
    </message>
    <message>
        <source>%1 --capacity sets another.</source>
        <translation>%1 --capacity fija otra.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 KiB.</source>
        <translation>La línea supera el límite de %1 KiB.</translation>
    </message>
    <message>
        <source>Cannot read standard input.</source>
        <translation>No se puede leer la entrada estándar.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [options] %3
%4

%5

Example:
  %1 %2 %6
</source>
        <translation>Uso: %1 %2 [opciones] %3
%4

%5

Ejemplo:
  %1 %2 %6
</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Start with one of: %2.</source>
        <translation>«%1» no es una orden. Empieza por una de: %2.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Consulta «%1 --help».</translation>
    </message>
    <message>
        <source>Puzzle %1, %2 s: at least %3, best %4. Ctrl+C stops.</source>
        <translation>Puzle %1, %2 s: al menos %3, mejor %4. Ctrl+C detiene.</translation>
    </message>
    <message>
        <source>Puzzle %1, %2 s: at least %3. Ctrl+C stops.</source>
        <translation>Puzle %1, %2 s: al menos %3. Ctrl+C detiene.</translation>
    </message>
    <message>
        <source>[TEXT...]</source>
        <translation>[TEXTO...]</translation>
    </message>
    <message>
        <source>Print each puzzle that a text or file holds, in the notation.</source>
        <translation>Imprimir, en la notación, cada puzle de un texto o archivo.</translation>
    </message>
    <message>
        <source>Say why there is no solution, or which shortcuts would miss it.</source>
        <translation>Decir por qué no hay solución, o qué atajos la pasarían por alto.</translation>
    </message>
    <message>
        <source>[PUZZLE...]</source>
        <translation>[PUZLE...]</translation>
    </message>
    <message>
        <source>Find the shortest solution, and show each step.</source>
        <translation>Encontrar la solución más corta y mostrar cada paso.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacía)</translation>
    </message>
    <message>
        <source>wave %1: %2</source>
        <translation>oleada %1: %2</translation>
    </message>
    <message>
        <source>row %1, hand %2</source>
        <translation>fila %1, mano %2</translation>
    </message>
    <message>
        <source>To go on, solve %1 with the colour that shows in tube %2.</source>
        <translation>Para seguir, resuelve %1 con el color que aparezca en el tubo %2.</translation>
    </message>
    <message>
        <source>No hidden ball can be uncovered.</source>
        <translation>No se puede descubrir ninguna bola oculta.</translation>
    </message>
    <message>
        <source>The counts force the hidden colours: %1</source>
        <translation>Las cantidades imponen los colores ocultos: %1</translation>
    </message>
    <message>
        <source>Legal, and a hidden ball is on top, but not yet a win.</source>
        <translation>Es legal, y hay una bola oculta arriba, pero aún no gana.</translation>
    </message>
    <message>
        <source>Name one game: zuma or sort.</source>
        <translation>Indica un juego: zuma o sort.</translation>
    </message>
    <message>
        <source>--%1 does not go with “%2”.</source>
        <translation>--%1 no va con «%2».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not “%2”.</source>
        <translation>--%1 admite un número entero, no «%2».</translation>
    </message>
    <message>
        <source>To get the same again, add --seed %1</source>
        <translation>Para obtener lo mismo otra vez, añade --seed %1</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to %2, not “%3”.</source>
        <translation>--%1 admite un número entero de 0 a %2, no «%3».</translation>
    </message>
    <message>
        <source>--difficulty takes easy, medium or hard, not “%1”.</source>
        <translation>--difficulty admite easy, medium o hard, no «%1».</translation>
    </message>
    <message>
        <source>No more different puzzles were found. Try a larger size.</source>
        <translation>No se encontraron más puzles distintos. Prueba un tamaño mayor.</translation>
    </message>
    <message>
        <source>Make solvable puzzles whose fewest moves are proved.</source>
        <translation>Crear puzles resolubles cuyo mínimo de movimientos está demostrado.</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>La misma semilla da los mismos puzles.</translation>
    </message>
    <message>
        <source>How many puzzles; with --tests, how many of each kind.</source>
        <translation>Cuántos puzles; con --tests, cuántos de cada tipo.</translation>
    </message>
    <message>
        <source>easy, medium (the default) or hard.</source>
        <translation>easy, medium (por defecto) o hard.</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>NIVEL</translation>
    </message>
    <message>
        <source>Balls in the row, or in a tube.</source>
        <translation>Bolas en la fila, o en un tubo.</translation>
    </message>
    <message>
        <source>Colours in the row, or in the tubes.</source>
        <translation>Colores en la fila, o en los tubos.</translation>
    </message>
    <message>
        <source>Moves in the shortest solution.</source>
        <translation>Movimientos de la solución más corta.</translation>
    </message>
    <message>
        <source>Zuma: balls in hand.</source>
        <translation>Zuma: bolas en la mano.</translation>
    </message>
    <message>
        <source>Zuma: the shortest solution has to split a pair.</source>
        <translation>Zuma: la solución más corta tiene que separar una pareja.</translation>
    </message>
    <message>
        <source>Zuma: labelled cases with answers, to test a program.</source>
        <translation>Zuma: casos etiquetados con respuestas, para probar un programa.</translation>
    </message>
    <message>
        <source>Ball Sort: the same as --size.</source>
        <translation>Ball Sort: lo mismo que --size.</translation>
    </message>
    <message>
        <source>Ball Sort: empty tubes.</source>
        <translation>Ball Sort: tubos vacíos.</translation>
    </message>
    <message>
        <source>The game&apos;s level pack, with each par.</source>
        <translation>El paquete de niveles del juego, con cada par.</translation>
    </message>
    <message>
        <source>Ball Sort: ball (the default), run, pour or drain.</source>
        <translation>Ball Sort: ball (por defecto), run, pour o drain.</translation>
    </message>
    <message>
        <source>Ball Sort: unmixed or gathered.</source>
        <translation>Ball Sort: unmixed o gathered.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>META</translation>
    </message>
    <message>
        <source>Ball Sort: further tubes that are bolted.</source>
        <translation>Ball Sort: tubos adicionales atornillados.</translation>
    </message>
    <message>
        <source>Ball Sort: further tubes that take one colour.</source>
        <translation>Ball Sort: tubos adicionales de un solo color.</translation>
    </message>
    <message>
        <source>Ball Sort: full tubes behind a curtain.</source>
        <translation>Ball Sort: tubos llenos tras una cortina.</translation>
    </message>
    <message>
        <source>Ball Sort: full tubes behind a counter.</source>
        <translation>Ball Sort: tubos llenos tras un contador.</translation>
    </message>
    <message>
        <source>Ball Sort: further tubes that are locked.</source>
        <translation>Ball Sort: tubos adicionales bloqueados.</translation>
    </message>
    <message>
        <source>With --pack: the pack of special tubes.</source>
        <translation>Con --pack: el paquete de tubos especiales.</translation>
    </message>
    <message>
        <source>tube %1: %2</source>
        <translation>tubo %1: %2</translation>
    </message>
    <message>
        <source>tube %1 opens</source>
        <translation>se abre el tubo %1</translation>
    </message>
    <message>
        <source>--pace takes seconds from %1 to %2, not “%3”.</source>
        <translation>--pace admite de %1 a %2 segundos, no «%3».</translation>
    </message>
    <message>
        <source>How long a move of an animation takes.</source>
        <translation>Cuánto dura un movimiento en una animación.</translation>
    </message>
    <message>
        <source>The puzzle may be misread. %1</source>
        <translation>Puede que el puzle se haya leído mal. %1</translation>
    </message>
    <message>
        <source>Play Ball Sort by this move rule: ball, run, pour or drain.</source>
        <translation>Jugar a Ball Sort con esta regla de movimiento: ball, run, pour o drain.</translation>
    </message>
    <message>
        <source>--rule takes ball, run, pour or drain, not “%1”.</source>
        <translation>--rule admite ball, run, pour o drain, no «%1».</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>Movimientos hechos</translation>
    </message>
    <message>
        <source>True distance</source>
        <translation>Distancia real</translation>
    </message>
    <message>
        <source>Solve by each textbook method, and count its states.</source>
        <translation>Resuelve con cada método clásico y cuenta sus estados.</translation>
    </message>
    <message>
        <source>--%1 goes only with %2.</source>
        <translation>--%1 solo se usa con %2.</translation>
    </message>
    <message>
        <source>--generate makes the puzzles, so it takes none and no --rule.</source>
        <translation>--generate crea los rompecabezas, así que no admite ninguno ni --rule.</translation>
    </message>
    <message>
        <source>METHOD</source>
        <translation>MÉTODO</translation>
    </message>
    <message>
        <source>Sheet or slides: say what is special about each move.</source>
        <translation>Hoja o diapositivas: indica qué tiene de especial cada movimiento.</translation>
    </message>
    <message>
        <source>Sheet or slides: add what each first move costs.</source>
        <translation>Hoja o diapositivas: añade lo que cuesta cada primer movimiento.</translation>
    </message>
    <message>
        <source>Sheet or slides: add the line that this shortcut takes.</source>
        <translation>Hoja o diapositivas: añade la línea que sigue este atajo.</translation>
    </message>
    <message>
        <source>Tree: the textbook method (default: A*).</source>
        <translation>Árbol: el método clásico (por defecto, A*).</translation>
    </message>
    <message>
        <source>Tree: the search after N steps.</source>
        <translation>Árbol: la búsqueda tras N pasos.</translation>
    </message>
    <message>
        <source>Worksheet: new puzzles of rising difficulty.</source>
        <translation>Ejercicios: rompecabezas nuevos de dificultad creciente.</translation>
    </message>
    <message>
        <source>Worksheet: how many new puzzles.</source>
        <translation>Ejercicios: cuántos rompecabezas nuevos.</translation>
    </message>
    <message>
        <source>Worksheet: 2, 4, 6 or 8 puzzles to a page.</source>
        <translation>Ejercicios: 2, 4, 6 u 8 rompecabezas por página.</translation>
    </message>
    <message>
        <source>a picture of moves</source>
        <translation>una imagen de movimientos</translation>
    </message>
    <message>
        <source>With --tests, --%1 takes a number from %2 to %3.</source>
        <translation>Con --tests, --%1 admite un número de %2 a %3.</translation>
    </message>
    <message>
        <source>Name a folder for the cases with -o.</source>
        <translation>Indica con -o una carpeta para los casos.</translation>
    </message>
    <message>
        <source>With --tests: add cases that are slow for plain search.</source>
        <translation>Con --tests: añade casos lentos para una búsqueda simple.</translation>
    </message>
    <message>
        <source>With --tests: write the inputs in LeetCode&apos;s form.</source>
        <translation>Con --tests: escribe las entradas en el formato de LeetCode.</translation>
    </message>
    <message>
        <source>With --tests: write numbered .in and .out files.</source>
        <translation>Con --tests: escribe archivos .in y .out numerados.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>With -o: replace files that exist.</source>
        <translation>Con -o: reemplaza los archivos existentes.</translation>
    </message>
    <message>
        <source>%1: %2, %3 passed</source>
        <translation>%1: %2, %3 superados</translation>
    </message>
    <message>
        <source>Judging was stopped.</source>
        <translation>Se detuvo la evaluación.</translation>
    </message>
    <message>
        <source>Another seed gives other cases.</source>
        <translation>Otra semilla da otros casos.</translation>
    </message>
    <message>
        <source>Print one JSON object a line, one line a program.</source>
        <translation>Escribe un objeto JSON por línea, una línea por programa.</translation>
    </message>
    <message>
        <source>--number prints nothing else, so it does not go with --%1.</source>
        <translation>--number no escribe nada más, así que no se usa con --%1.</translation>
    </message>
    <message>
        <source>Count and list the shortest solutions.</source>
        <translation>Cuenta y enumera las soluciones más cortas.</translation>
    </message>
    <message>
        <source>Print only the fewest moves, or -1. Lines “ROW HAND” are answered as they arrive.</source>
        <translation>Escribe solo el mínimo de movimientos, o -1. Las líneas «FILA MANO» se responden según llegan.</translation>
    </message>
    <message>
        <source>States for each textbook method (default %1).</source>
        <translation>Estados para cada método clásico (por defecto, %1).</translation>
    </message>
    <message>
        <source>Name one shell: bash, zsh or fish.</source>
        <translation>Indica un intérprete: bash, zsh o fish.</translation>
    </message>
    <message>
        <source>Print the script with which a shell completes these commands.</source>
        <translation>Escribe el guion con el que un intérprete completa estas órdenes.</translation>
    </message>
    <message numerus="yes">
        <source>Program %1 of %2: %n case(s) run</source>
        <translation>
            <numerusform>Programa %1 de %2: %n caso ejecutado</numerusform>
            <numerusform>Programa %1 de %2: %n casos ejecutados</numerusform>
        </translation>
    </message>
    <message>
        <source>Print the man page, with every option.</source>
        <translation>Escribe la página de manual, con todas las opciones.</translation>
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
        <translation>Zuma se escribe zuma:FILA/MANO, como zuma:WWRRBBWW/WRBRW. El movimiento R@2
pone una R tras la bola 2. Ball Sort se escribe sort:REGLA:CAPACIDAD:TUBOS,
cada tubo de abajo arriba, como sort:ball:3:RBB,BRR,-. El movimiento 1-3 va
del tubo 1 al 3. Los puzles vienen de los argumentos, de --file o de la
entrada estándar. También se lee texto de un enunciado, una prueba o un nivel.

La mano * tiene cualquier cantidad de cada color. Un tubo puede acabar en las
marcas +fixed, +only.R, +until.R, +after.2, +locked y +spare.
La regla es ball, run,
pour o drain, y puede acabar en el objetivo +unmixed o +gathered.

Estado de salida: 0 respondido, 1 fallo, 2 entrada o uso incorrectos, 3 se
alcanzó un límite, 4 una respuesta esperada es incorrecta, no se gana o no
se acepta un programa juzgado.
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
        <translation>Uso: %1 ORDEN [opciones]

Órdenes:
%2
%3
«%1 ORDEN --help» enumera las opciones de una orden.
«%1 --version» muestra la versión.
</translation>
    </message>
    <message>
        <source>%1, %2 s. Ctrl+C stops.</source>
        <translation>%1, %2 s. Ctrl+C detiene.</translation>
    </message>
    <message>
        <source>The difficulty is not known while balls are hidden.</source>
        <translation>La dificultad no se conoce mientras haya bolas ocultas.</translation>
    </message>
    <message>
        <source>The same as puzzle %1, but for colour names, tube order or mirroring.</source>
        <translation>Igual que el n.º %1, salvo por los nombres de los colores, el orden de los tubos o el sentido.</translation>
    </message>
    <message>
        <source>Say how hard each puzzle is, and find duplicates and wrong pars.</source>
        <translation>Dice la dificultad de cada nivel, y encuentra duplicados y pares erróneos.</translation>
    </message>
    <message>
        <source>  With %1: %2</source>
        <translation>  Con %1: %2</translation>
    </message>
    <message>
        <source>The level lists each tube from the bottom up.</source>
        <translation>El nivel da cada tubo de abajo arriba.</translation>
    </message>
    <message>
        <source>Give either --top-first or --bottom-first.</source>
        <translation>Indica --top-first o --bottom-first, pero no ambos.</translation>
    </message>
    <message>
        <source>%1 If not, add %2.</source>
        <translation>%1 Si no es así, añade %2.</translation>
    </message>
    <message>
        <source>Name a source file, a folder, or a command after “--”.</source>
        <translation>Indica un archivo de código, una carpeta o una orden después de «--».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>CPU time: %1</source>
        <translation>Tiempo de CPU: %1</translation>
    </message>
    <message>
        <source>Failures:</source>
        <translation>Fallos:</translation>
    </message>
    <message>
        <source>Nothing was run. --no-sandbox runs programs with your own rights.</source>
        <translation>No se ha ejecutado nada. --no-sandbox ejecuta los programas con tus permisos.</translation>
    </message>
    <message>
        <source>FILE... | FOLDER... | -- COMMAND...</source>
        <translation>ARCHIVO... | CARPETA... | -- ORDEN...</translation>
    </message>
    <message>
        <source>Run Zuma programs in a sandbox, and test their answers.</source>
        <translation>Ejecuta programas de Zuma en un entorno aislado y comprueba sus respuestas.</translation>
    </message>
    <message>
        <source>CPU time for each case (default %1).</source>
        <translation>Tiempo de CPU para cada caso (por defecto, %1).</translation>
    </message>
    <message>
        <source>Add the Zuma puzzles in FILE to the cases.</source>
        <translation>Añade a los casos los puzles de Zuma de ARCHIVO.</translation>
    </message>
    <message>
        <source>Write the grades to FILE, a row for each program.</source>
        <translation>Escribe las notas en ARCHIVO, una fila por programa.</translation>
    </message>
    <message>
        <source>Run the programs with your own rights.</source>
        <translation>Ejecuta los programas con tus permisos.</translation>
    </message>
    <message>
        <source>Slides: add the chart of the textbook methods.</source>
        <translation>Diapositivas: añade el gráfico de los métodos clásicos.</translation>
    </message>
    <message>
        <source>Slides: add the search tree, step by step.</source>
        <translation>Diapositivas: añade el árbol de búsqueda, paso a paso.</translation>
    </message>
    <message>
        <source>Tree: a second method, side by side with the first.</source>
        <translation>Árbol: un segundo método, junto al primero.</translation>
    </message>
    <message>
        <source>Worksheet: put the answers into this PDF.</source>
        <translation>Ejercicios: pone las soluciones en este PDF.</translation>
    </message>
    <message>
        <source>--kind tree or --tree</source>
        <translation>--kind tree o --tree</translation>
    </message>
    <message>
        <source>--key takes a second file that ends in .pdf, not “%1”.</source>
        <translation>--key requiere un segundo archivo que termine en .pdf, no «%1».</translation>
    </message>
</context>
<context>
    <name>TextLinesView</name>
    <message>
        <source>The lines of the text</source>
        <translation>Las líneas del texto</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>The marked lines were read. Select lines to read only those.</source>
        <translation>Se han leído las líneas marcadas. Selecciona líneas para leer solo esas.</translation>
    </message>
    <message>
        <source>Read the whole text</source>
        <translation>Leer todo el texto</translation>
    </message>
    <message>
        <source>Select the lines that hold the level</source>
        <translation>Selecciona las líneas que contienen el nivel</translation>
    </message>
    <message>
        <source>It does not add up</source>
        <translation>Las cuentas no cuadran</translation>
    </message>
    <message>
        <source>Which one is your level?</source>
        <translation>¿Cuál es tu nivel?</translation>
    </message>
    <message>
        <source>What does a move carry?</source>
        <translation>¿Qué lleva un movimiento?</translation>
    </message>
    <message>
        <source>Is this the right puzzle?</source>
        <translation>¿Es este el puzle correcto?</translation>
    </message>
    <message>
        <source>Add empty tubes</source>
        <translation>Añadir tubos vacíos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Paste a puzzle, a screenshot or a list of moves</source>
        <translation>Pegar un puzle, una captura o una lista de movimientos</translation>
    </message>
    <message>
        <source>End phone link</source>
        <translation>Desconectar el móvil</translation>
    </message>
</context>
<context>
    <name>TreeControls</name>
    <message>
        <source>First step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Poner en el tablero</translation>
    </message>
    <message>
        <source>Or click any position of the tree</source>
        <translation>O haz clic en cualquier posición del árbol</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Second method</source>
        <translation>Segundo método</translation>
    </message>
</context>
<context>
    <name>TreeNode</name>
    <message>
        <source>won</source>
        <translation>gana</translation>
    </message>
</context>
<context>
    <name>Tube</name>
    <message>
        <source>Tube %1: %2</source>
        <translation>Tubo %1: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
</context>
<context>
    <name>TubeMenu</name>
    <message>
        <source>Bolted: gives nothing</source>
        <translation>Atornillado: no da nada</translation>
    </message>
    <message>
        <source>Takes only</source>
        <translation>Solo acepta</translation>
    </message>
    <message>
        <source>Curtain, lifted by</source>
        <translation>Cortina, la levanta</translation>
    </message>
    <message>
        <source>Counter, opened by</source>
        <translation>Contador, lo abren</translation>
    </message>
    <message numerus="yes">
        <source>%n finished tube(s)</source>
        <translation>
            <numerusform>%n tubo terminado</numerusform>
            <numerusform>%n tubos terminados</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>No marks</source>
        <translation>Sin marcas</translation>
    </message>
    <message>
        <source>Spare: must end empty</source>
        <translation>Auxiliar: debe acabar vacío</translation>
    </message>
</context>
<context>
    <name>Uncovered</name>
    <message>
        <source>Poured</source>
        <translation>Vertidas</translation>
    </message>
    <message>
        <source>Newly in view</source>
        <translation>Destapadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>All is saved now.</source>
        <translation>Ya está todo guardado.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>No salir</translation>
    </message>
</context>
<context>
    <name>UnsolvableHelpCard</name>
    <message>
        <source>Show from the start</source>
        <translation>Mostrar desde el inicio</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Searching for %1 s</source>
        <translation>Buscando desde hace %1 s</translation>
    </message>
    <message numerus="yes">
        <source>Switch to %n move(s)</source>
        <translation>
            <numerusform>Cambiar a %n movimiento</numerusform>
            <numerusform>Cambiar a %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Seguir buscando</translation>
    </message>
    <message numerus="yes">
        <source>Show %n move(s) from the start</source>
        <translation>
            <numerusform>Mostrar %n movimiento desde el inicio</numerusform>
            <numerusform>Mostrar %n movimientos desde el inicio</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>La más corta: %1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Best found: %1, not proved shortest (at least %2)</source>
        <translation>La mejor encontrada: %1, sin demostrar que sea la más corta (al menos %2)</translation>
    </message>
    <message>
        <source>A hidden ball is on top: its colour is needed to go on</source>
        <translation>Hay una bola oculta arriba: hace falta su color para seguir</translation>
    </message>
    <message>
        <source>Not solved yet: a hidden ball is uncovered in %1</source>
        <translation>Aún sin resolver: una bola oculta queda al descubierto en %1</translation>
    </message>
    <message>
        <source>Not known: a solution would take at least %1</source>
        <translation>No se sabe: una solución llevaría al menos %1</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>The time limit was reached.</source>
        <translation>Se alcanzó el límite de tiempo.</translation>
    </message>
    <message>
        <source>The memory limit was reached.</source>
        <translation>Se alcanzó el límite de memoria.</translation>
    </message>
    <message>
        <source>The limit on positions was reached.</source>
        <translation>Se alcanzó el límite de posiciones.</translation>
    </message>
    <message>
        <source>%1 → %2, %3</source>
        <translation>%1 → %2, %3</translation>
    </message>
    <message>
        <source>%1 at the front</source>
        <translation>%1 al principio</translation>
    </message>
    <message>
        <source>%1 after ball %2</source>
        <translation>%1 tras la bola %2</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>toda la serie</translation>
    </message>
    <message>
        <source>pour</source>
        <translation>verter</translation>
    </message>
    <message>
        <source>one ball</source>
        <translation>una bola</translation>
    </message>
    <message>
        <source>Move rule: %1</source>
        <translation>Regla: %1</translation>
    </message>
    <message>
        <source>No extra tube was found that solves it.</source>
        <translation>No se encontró ningún tubo adicional que lo resuelva.</translation>
    </message>
    <message numerus="yes">
        <source>An extra tube with %n slot(s) solves it.</source>
        <translation>
            <numerusform>Un tubo adicional de %n hueco lo resuelve.</numerusform>
            <numerusform>Un tubo adicional de %n huecos lo resuelve.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 extra tubes solve it, with %2 slots.</source>
        <translation>%1 tubos adicionales lo resuelven, con %2 huecos.</translation>
    </message>
    <message>
        <source>Nothing smaller does.</source>
        <translation>Nada más pequeño basta.</translation>
    </message>
    <message>
        <source>Whether less would do is not known.</source>
        <translation>No se sabe si bastaría con menos.</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>juega %1</translation>
    </message>
    <message>
        <source>move %1 from tube %2</source>
        <translation>mueve %1 del tubo %2</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>drenar</translation>
    </message>
    <message>
        <source>no mixed tube</source>
        <translation>ningún tubo mezclado</translation>
    </message>
    <message>
        <source>one tube a colour</source>
        <translation>un tubo por color</translation>
    </message>
    <message>
        <source>full tubes</source>
        <translation>tubos llenos</translation>
    </message>
    <message>
        <source>bolted</source>
        <translation>atornillado</translation>
    </message>
    <message>
        <source>takes only %1</source>
        <translation>solo acepta %1</translation>
    </message>
    <message>
        <source>closed until %1 is finished</source>
        <translation>cerrado hasta terminar el color %1</translation>
    </message>
    <message numerus="yes">
        <source>closed until %n tube(s) stand finished</source>
        <translation>
            <numerusform>cerrado hasta que haya %n tubo terminado</numerusform>
            <numerusform>cerrado hasta que haya %n tubos terminados</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>Move rule: %1. Goal: %2</source>
        <translation>Regla: %1. Meta: %2</translation>
    </message>
    <message numerus="yes">
        <source>Unlocking %n tube(s) solves it: %1.</source>
        <translation>
            <numerusform>Se resuelve desbloqueando %n tubo: %1.</numerusform>
            <numerusform>Se resuelve desbloqueando %n tubos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>Con menos no basta.</translation>
    </message>
    <message>
        <source>Whether fewer would do is not known.</source>
        <translation>No se sabe si bastaría con menos.</translation>
    </message>
    <message>
        <source>Unlock every locked tube.</source>
        <translation>Desbloquea todos los tubos bloqueados.</translation>
    </message>
    <message>
        <source>spare: must end empty</source>
        <translation>auxiliar: debe acabar vacío</translation>
    </message>
    <message>
        <source>If some stay behind, pour again</source>
        <translation>Si queda algo, vierte otra vez</translation>
    </message>
    <message>
        <source>Not known whether there is a solution</source>
        <translation>No se sabe si hay solución</translation>
    </message>
    <message>
        <source>No extra tube of the usual size can help.</source>
        <translation>Ningún tubo extra del tamaño habitual puede ayudar.</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>What would you like to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>Solve a level from my phone</source>
        <translation>Resolver un nivel de mi móvil</translation>
    </message>
    <message>
        <source>Study a Zuma puzzle</source>
        <translation>Estudiar un puzle de Zuma</translation>
    </message>
    <message>
        <source>A screenshot or a puzzle&apos;s text can also be pasted, or dropped on the window.</source>
        <translation>También puedes pegar o soltar en la ventana una captura o el texto de un problema.</translation>
    </message>
    <message>
        <source>Play some levels</source>
        <translation>Jugar unos niveles</translation>
    </message>
</context>
<context>
    <name>WinMark</name>
    <message>
        <source>helped</source>
        <translation>con ayuda</translation>
    </message>
</context>
<context>
    <name>WindowSlot</name>
    <message numerus="yes">
        <source>Last time you had %n more window(s) open. Those games are kept too.</source>
        <translation>
            <numerusform>La última vez tenías %n ventana más abierta. Sus partidas también se conservan.</numerusform>
            <numerusform>La última vez tenías %n ventanas más abiertas. Sus partidas también se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Zuma: insert balls from the hand. Three or more neighbours of one colour vanish, and the row closes. Write R@2 for an R after ball 2, and R@0 for one at the front.</source>
        <translation>Zuma: inserta bolas de la mano. Tres o más vecinas de un color desaparecen y la fila se cierra. Escribe R@2 para una R tras la bola 2, y R@0 para una al principio.</translation>
    </message>
    <message>
        <source>Ball Sort: move balls to an empty tube, or onto their own colour where there is room. Write 1-3 for a move from tube 1 to tube 3.</source>
        <translation>Ball Sort: mueve las bolas a un tubo vacío, o sobre su mismo color si hay sitio. Escribe 1-3 para un movimiento del tubo 1 al tubo 3.</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de movimientos</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Other solutions of the same length may exist.</source>
        <translation>Puede haber otras soluciones de la misma longitud.</translation>
    </message>
</context>
<context>
    <name>WorksheetChoices</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>New ones</source>
        <translation>Nuevos</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Mi lista</translation>
    </message>
    <message>
        <source>New puzzles of the game on show, in rising difficulty. To use your own, first open or paste a list of them.</source>
        <translation>Rompecabezas nuevos del juego en pantalla, de dificultad creciente. Para usar los tuyos, abre o pega antes una lista.</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Otros puzles</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
</context>
<context>
    <name>ZumaBoard</name>
    <message>
        <source>Zuma board</source>
        <translation>Tablero de Zuma</translation>
    </message>
    <message>
        <source>Holding %1 at gap %2</source>
        <translation>Sosteniendo %1 en el hueco %2</translation>
    </message>
    <message>
        <source>Type a ball&apos;s letter, choose a gap with Left and Right, and press Enter.</source>
        <translation>Escribe la letra de una bola, elige un hueco con Izquierda y Derecha, y pulsa Intro.</translation>
    </message>
    <message numerus="yes">
        <source>Hand: %n ball(s)</source>
        <translation>
            <numerusform>Mano: %n bola</numerusform>
            <numerusform>Mano: %n bolas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s)</source>
        <translation>
            <numerusform>Vaciada en %n movimiento</numerusform>
            <numerusform>Vaciada en %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of balls</source>
        <translation>No quedan bolas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Groups vanish before move 1</source>
        <translation>Los grupos desaparecen antes del movimiento 1</translation>
    </message>
    <message>
        <source>The row is cleared</source>
        <translation>La fila está vacía</translation>
    </message>
    <message>
        <source>Hand: any number of every colour</source>
        <translation>Mano: cuantas quieras de cada color</translation>
    </message>
</context>
<context>
    <name>ZumaLayout</name>
    <message>
        <source>Start: groups vanish before move 1</source>
        <translation>Inicio: los grupos desaparecen antes del movimiento 1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The cascade goes on</source>
        <translation>La cascada continúa</translation>
    </message>
    <message>
        <source>The row is cleared</source>
        <translation>La fila está vacía</translation>
    </message>
    <message>
        <source>What remains</source>
        <translation>Lo que queda</translation>
    </message>
    <message>
        <source>inserted ball</source>
        <translation>bola insertada</translation>
    </message>
    <message>
        <source>balls that vanish</source>
        <translation>bolas que desaparecen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n bola</numerusform>
            <numerusform>%n bolas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZumaPage</name>
    <message>
        <source>Drag a ball from your hand into the row. Three alike vanish. Clear the row in as few moves as you can.</source>
        <translation>Arrastra una bola de tu mano a la fila. Tres iguales desaparecen. Vacía la fila con los mínimos movimientos.</translation>
    </message>
    <message>
        <source>Type the row and the hand, or drag balls from the palette. Drag a ball away to delete it.</source>
        <translation>Escribe la fila y la mano, o arrastra bolas desde la paleta. Arrastra una bola fuera para borrarla.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
</context>
<context>
    <name>ZumaPiece</name>
    <message>
        <source>Ball %1 of the row: %2</source>
        <translation>Bola %1 de la fila: %2</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>En la mano: %1</translation>
    </message>
</context>
<context>
    <name>ZumaRows</name>
    <message>
        <source>The player inserts %1</source>
        <translation>El jugador inserta %1</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Insertar %1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Oleada %1</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) gone</source>
        <translation>
            <numerusform>%n bola menos</numerusform>
            <numerusform>%n bolas menos</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand: any ball</source>
        <translation>Mano: cualquier bola</translation>
    </message>
    <message>
        <source>Hand empty</source>
        <translation>Mano vacía</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Play and solve Zuma and Ball Sort puzzles.</source>
        <translation>Juega y resuelve puzles de Zuma y Ball Sort.</translation>
    </message>
    <message>
        <source>A puzzle such as zuma:RRBB/RB, or a file.</source>
        <translation>Un puzle como zuma:RRBB/RB, o un archivo.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::BallQuestion</name>
    <message>
        <source>Which colour is ball %1 of tube %2, from the bottom?</source>
        <translation>¿De qué color es la bola %1 del tubo %2, desde abajo?</translation>
    </message>
    <message>
        <source>What is on top of tube %1 now?</source>
        <translation>¿Qué hay ahora arriba en el tubo %1?</translation>
    </message>
    <message>
        <source>What is at the bottom of tube %1 now?</source>
        <translation>¿Qué hay ahora al fondo del tubo %1?</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>What no longer adds up is hidden again.</source>
        <translation>Lo que ya no cuadra vuelve a estar oculto.</translation>
    </message>
    <message>
        <source>Tube %1: %2, and then?</source>
        <translation>Tubo %1: %2, ¿y después?</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Coach</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from here</source>
        <translation>
            <numerusform>%n movimiento desde aquí</numerusform>
            <numerusform>%n movimientos desde aquí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n move(s); the shortest is not known yet</source>
        <translation>
            <numerusform>Se puede ganar en %n movimiento; la más corta aún no se conoce</numerusform>
            <numerusform>Se puede ganar en %n movimientos; la más corta aún no se conoce</numerusform>
        </translation>
    </message>
    <message>
        <source>Not known while balls are hidden</source>
        <translation>No se sabe mientras haya bolas ocultas</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>Lost since move %1</source>
        <translation>Perdida desde el movimiento %1</translation>
    </message>
    <message>
        <source>No solution from the start</source>
        <translation>Sin solución desde el inicio</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Hint: %1. It wins, but is not proved best.</source>
        <translation>Pista: %1. Gana, pero no está demostrado que sea lo mejor.</translation>
    </message>
    <message>
        <source>Hint: %1. It leads to a hidden ball.</source>
        <translation>Pista: %1. Lleva a una bola oculta.</translation>
    </message>
    <message>
        <source>No move wins from here.</source>
        <translation>Ningún movimiento gana desde aquí.</translation>
    </message>
    <message>
        <source>Not known yet. Solve searches for longer.</source>
        <translation>Aún no se sabe. Resolver busca durante más tiempo.</translation>
    </message>
    <message>
        <source>%1: %2 in all, where the shortest has %3</source>
        <translation>%1: %2 en total, y la más corta tiene %3</translation>
    </message>
</context>
<context>
    <name>marblewise::app::DataErrors</name>
    <message>
        <source>What was kept from last time could not be read: %1 The file is now %2.</source>
        <translation>No se pudo leer lo guardado la última vez: %1 El archivo es ahora %2.</translation>
    </message>
    <message>
        <source>Not saved yet. Marblewise keeps trying, in %1.</source>
        <translation>Aún no se ha guardado. Marblewise sigue intentándolo, en %1.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Exporter</name>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>solución</translation>
    </message>
    <message>
        <source>Choose a folder for the slides</source>
        <translation>Elige una carpeta para las diapositivas</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n slide(s) in that folder?</source>
        <translation>
            <numerusform>¿Reemplazar %n diapositiva de esa carpeta?</numerusform>
            <numerusform>¿Reemplazar %n diapositivas de esa carpeta?</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Finding the shortest solution…</source>
        <translation>Buscando la solución más corta…</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Game</name>
    <message>
        <source>The game in progress was put aside.</source>
        <translation>Se apartó la partida en curso.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The level that you were editing was put aside.</source>
        <translation>Se apartó el nivel que estabas editando.</translation>
    </message>
    <message>
        <source>Back to the earlier game.</source>
        <translation>De vuelta a la partida anterior.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>This is the opening.</source>
        <translation>Esta es la posición inicial.</translation>
    </message>
    <message>
        <source>Back to the earlier game</source>
        <translation>Volver a la partida anterior</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>Línea %1:</translation>
    </message>
    <message>
        <source>The line was deleted.</source>
        <translation>Se eliminó la variante.</translation>
    </message>
    <message>
        <source>Move %1 cannot have been made so, and the game went back to before it.</source>
        <translation>La jugada %1 no pudo hacerse así, y la partida volvió a antes de ella.</translation>
    </message>
    <message>
        <source>The last change was taken back.</source>
        <translation>Se ha deshecho el último cambio.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Judging</name>
    <message>
        <source>Choose a program</source>
        <translation>Elige un programa</translation>
    </message>
    <message>
        <source>Choose a folder of programs</source>
        <translation>Elige una carpeta de programas</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Sin ejecutar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Programs (%1)</source>
        <translation>Programas (%1)</translation>
    </message>
    <message>
        <source>Choose a file of Zuma cases</source>
        <translation>Elige un archivo de casos de Zuma</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>Guardar las notas</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>Without one, the programs run with your rights, and can read and change your files.</source>
        <translation>Sin él, los programas se ejecutan con tus permisos y pueden leer y cambiar tus archivos.</translation>
    </message>
    <message>
        <source>likely: %1</source>
        <extracomment>%1 is a fault, such as &quot;misses a cascade&quot;.</extracomment>
        <translation>probable: %1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Levels</name>
    <message>
        <source>This is no longer “%1”, and earns no stars.</source>
        <translation>Esto ya no es «%1», y no da estrellas.</translation>
    </message>
    <message>
        <source>Endless run, level %1</source>
        <translation>Serie sin fin, nivel %1</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Reto diario, %1</translation>
    </message>
    <message>
        <source>Mystery %1</source>
        <translation>Misterio %1</translation>
    </message>
    <message>
        <source>A ball shows when it comes to the top, and is still known after a restart.</source>
        <translation>Una bola se ve cuando queda arriba, y sigue a la vista tras reiniciar.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>how a date is written</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Marblewise, %1, %2: %3, %4 (par %5), streak %6</source>
        <translation>Marblewise, %1, %2: %3, %4 (par %5), racha de %6</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::LineList</name>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Solution after move %1</source>
        <translation>Solución tras el movimiento %1</translation>
    </message>
    <message>
        <source>My line</source>
        <translation>Mi variante</translation>
    </message>
    <message>
        <source>My line %1</source>
        <translation>Mi variante %1</translation>
    </message>
    <message>
        <source>%1: won in %2</source>
        <translation>%1: gana en %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Movimiento %1: %2</translation>
    </message>
</context>
<context>
    <name>marblewise::app::NewPuzzleModel</name>
    <message numerus="yes">
        <source>Par: %n move(s).</source>
        <translation>
            <numerusform>Par: %n movimiento.</numerusform>
            <numerusform>Par: %n movimientos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::Opener</name>
    <message>
        <source>Open a puzzle or a saved game</source>
        <translation>Abrir un puzle o una partida guardada</translation>
    </message>
    <message>
        <source>Move %1, %2, is illegal: %3</source>
        <translation>El movimiento %1, %2, es ilegal: %3</translation>
    </message>
    <message>
        <source>Replaying %1. They win.</source>
        <translation>Reproduciendo %1. La partida se gana.</translation>
    </message>
    <message>
        <source>Replaying %1. They do not win.</source>
        <translation>Reproduciendo %1. La partida no se gana.</translation>
    </message>
    <message>
        <source>Read from a text.</source>
        <translation>Leído de un texto.</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Mostrar el texto</translation>
    </message>
</context>
<context>
    <name>marblewise::app::PhoneLink</name>
    <message>
        <source>The phone link was idle, and has ended.</source>
        <translation>El enlace con el móvil estaba inactivo y ha terminado.</translation>
    </message>
    <message>
        <source>Marblewise cannot listen on %1. Choose another address.</source>
        <translation>Marblewise no puede escuchar en %1. Elige otra dirección.</translation>
    </message>
    <message>
        <source>No phone has come yet. It may be on another network, such as mobile data or a guest Wi-Fi, or a firewall on this computer may block port %1.</source>
        <translation>Aún no ha llegado ningún teléfono. Puede estar en otra red, como los datos móviles o una wifi de invitados, o un cortafuegos de este ordenador puede bloquear el puerto %1.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::PuzzleList</name>
    <message>
        <source>Solved %1 of %2</source>
        <translation>Resueltos %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzle</numerusform>
            <numerusform>%n puzles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 flagged</source>
        <translation>%1, marcados: %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En espera…</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>Esperado %1</translation>
    </message>
    <message>
        <source>Your output %1</source>
        <translation>Tu salida %1</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1: incorrecto</translation>
    </message>
    <message>
        <source>%1: right</source>
        <translation>%1: correcto</translation>
    </message>
    <message>
        <source>May be misread. %1</source>
        <translation>Quizá mal leído. %1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Review</name>
    <message numerus="yes">
        <source>%n slip(s).</source>
        <translation>
            <numerusform>%n desliz.</numerusform>
            <numerusform>%n deslices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) not judged.</source>
        <translation>
            <numerusform>%n movimiento sin evaluar.</numerusform>
            <numerusform>%n movimientos sin evaluar.</numerusform>
        </translation>
    </message>
    <message>
        <source>best</source>
        <translation>óptimo</translation>
    </message>
    <message>
        <source>+%1 or more</source>
        <translation>+%1 o más</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Saver</name>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Marblewise games (*.marblewise)</source>
        <translation>Partidas de Marblewise (*.marblewise)</translation>
    </message>
    <message>
        <source>game</source>
        <translation>partida</translation>
    </message>
    <message>
        <source>Not saved: mend the puzzle first.</source>
        <translation>No se guardó: corrige antes el puzle.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>The puzzle is on the clipboard.</source>
        <translation>El puzle está en el portapapeles.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard.</source>
        <translation>Los movimientos están en el portapapeles.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Solver</name>
    <message>
        <source>The ball will show by itself, and Solve then goes on.</source>
        <translation>La bola se mostrará sola, y Resolver continuará.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::SortEditor</name>
    <message>
        <source>%1 too many</source>
        <translation>%1 de más</translation>
    </message>
</context>
<context>
    <name>marblewise::app::SortGame</name>
    <message>
        <source>Move %1 would not be the same under this rule, so the game went back to before it.</source>
        <translation>El movimiento %1 no sería el mismo con esta regla, así que la partida volvió a antes de él.</translation>
    </message>
    <message>
        <source>The screenshot shows this level, after other moves. Those listed are a guess.</source>
        <translation>La captura muestra este nivel tras otros movimientos. Los de la lista son una suposición.</translation>
    </message>
    <message>
        <source>The screenshot shows the start of this level.</source>
        <translation>La captura muestra el inicio de este nivel.</translation>
    </message>
    <message>
        <source>The screenshot shows this level after move %1.</source>
        <translation>La captura muestra este nivel tras el movimiento %1.</translation>
    </message>
    <message>
        <source>Open as a new level</source>
        <translation>Abrir como nivel nuevo</translation>
    </message>
</context>
<context>
    <name>marblewise::app::Study</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lección</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Printing was requested. The system’s print queue shows the result.</source>
        <translation>Se solicitó la impresión. La cola de impresión del sistema muestra el resultado.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Puzzle %1 of the list: %2</source>
        <translation>Rompecabezas %1 de la lista: %2</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>No second method</source>
        <translation>Sin segundo método</translation>
    </message>
</context>
<context>
    <name>marblewise::app::TestFiles</name>
    <message>
        <source>Choose a folder for the cases</source>
        <translation>Elige una carpeta para los casos</translation>
    </message>
</context>
<context>
    <name>marblewise::app::TextReview</name>
    <message>
        <source>This is puzzle %1 of %2. Your answers hold for all.</source>
        <translation>Este es el puzle %1 de %2. Tus respuestas valen para todos.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::UndoAdvice</name>
    <message numerus="yes">
        <source>There was a solution %n move(s) ago.</source>
        <translation>
            <numerusform>Había solución hace %n movimiento.</numerusform>
            <numerusform>Había solución hace %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>One undo is enough, if your last move was %1.</source>
        <translation>Basta con deshacer una vez, si tu último movimiento fue %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s) are enough, if your last moves were %1.</source>
        <translation>
            <numerusform>Basta con deshacer %n vez, si tus últimos movimientos fueron %1.</numerusform>
            <numerusform>Basta con deshacer %n veces, si tus últimos movimientos fueron %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the phone shows something else then, send a new screenshot.</source>
        <translation>Si entonces el móvil muestra otra cosa, envía una captura nueva.</translation>
    </message>
    <message>
        <source>Whether fewer would do is not known.</source>
        <translation>No se sabe si bastaría con menos.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Deshacer %n movimiento</numerusform>
            <numerusform>Deshacer %n movimientos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::UnsolvableHelp</name>
    <message>
        <source>Looking for what would help…</source>
        <translation>Buscando qué ayudaría…</translation>
    </message>
    <message numerus="yes">
        <source>Add %n ball(s) to the hand</source>
        <translation>
            <numerusform>Añadir %n bola a la mano</numerusform>
            <numerusform>Añadir %n bolas a la mano</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the tube</source>
        <translation>Añadir el tubo</translation>
    </message>
    <message>
        <source>Add the tubes</source>
        <translation>Añadir los tubos</translation>
    </message>
    <message>
        <source>Unlock and add</source>
        <translation>Desbloquear y añadir</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Or restart the level in your game, and send a screenshot of its start: what we learnt is kept.</source>
        <translation>O reinicia el nivel en tu juego y envía una captura de su inicio: lo aprendido se conserva.</translation>
    </message>
    <message>
        <source>Restart, keeping what we learnt</source>
        <translation>Reiniciar y conservar lo aprendido</translation>
    </message>
    <message>
        <source>No further ball can be uncovered from here. One more tube may let you go on.</source>
        <translation>Desde aquí no se puede destapar ninguna bola más. Con un tubo más quizá puedas seguir.</translation>
    </message>
</context>
<context>
    <name>marblewise::app::ZumaGame</name>
    <message>
        <source>Trying the usual shortcuts…</source>
        <translation>Probando los atajos habituales…</translation>
    </message>
</context>
</TS>
