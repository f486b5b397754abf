<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.ciranda.Ciranda</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Ciranda</name>
  <summary>Watch the JavaScript event loop at work</summary>
  <summary xml:lang="pt-BR">Veja o event loop do JavaScript em ação</summary>
  <description>
    <p>
      Ciranda runs a snippet on a real JavaScript engine and acts out the result one step at a
      time. Each callback is a box that moves between the call stack, the Web APIs and the queues,
      while a sentence says what happened and why.
    </p>
    <p xml:lang="pt-BR">
      O Ciranda executa seu código em um motor JavaScript de verdade e encena o resultado passo a
      passo. Cada callback é uma caixa que passa pela pilha de execução, pelas Web APIs e pelas
      filas, enquanto uma frase diz o que aconteceu e por quê.
    </p>
    <p>
      It follows the browser’s loop or that of Node.js. With many calls in flight, it shows who
      waits for whom, and when. It comes with an editor, lessons, exercises, a projector mode,
      slides and worksheets.
    </p>
    <p xml:lang="pt-BR">
      Ele segue o loop do navegador ou o do Node.js. Com várias chamadas em andamento, mostra quem
      espera por quem, e quando. Traz um editor, lições, exercícios, um modo projetor, slides e
      folhas de exercício.
    </p>
  </description>
  <launchable type="desktop-id">app.ciranda.Ciranda.desktop</launchable>
  <provides>
    <binary>ciranda</binary>
  </provides>
  <translation type="gettext">ciranda</translation>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
