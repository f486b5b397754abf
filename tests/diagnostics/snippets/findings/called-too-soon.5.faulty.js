// @html <p id="msg"></p>
const aviso = {
  mostrar(texto) {
    document.querySelector('#msg').textContent = texto;
    console.log('aviso visível');
  },
  esconder() {
    document.querySelector('#msg').textContent = '';
    console.log('aviso escondido');
  },
};
aviso.mostrar('Cadastro salvo');
setTimeout(aviso.esconder(), 2000);
