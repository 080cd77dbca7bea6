import { charactersOf, nextStep } from '../../src/frontend/typing-text/typist';

const SETTINGS = {
	typeSpeed: 50,
	backSpeed: 20,
	startDelay: 1000,
	backDelay: 900,
	loop: false,
};

function play( phrases, settings = {}, most = 50 ) {
	const split = phrases.map( charactersOf );
	const frames = [];
	let step = [
		0,
		{ phrase: 0, length: split[ 0 ].length, doing: 'starting' },
	];
	while ( step && frames.length < most ) {
		const [ wait, position ] = step;
		frames.push(
			`${ wait } ${ split[ position.phrase ].slice( 0, position.length ).join( '' ) }`
		);
		step = nextStep(
			position,
			split.map( ( { length } ) => length ),
			{ ...SETTINGS, ...settings }
		);
	}
	return frames;
}

it( 'types and erases whole characters, and stops on the last phrase', () => {
	expect( play( [ 'a👨‍👩‍👧', '🇸🇪é' ] ) ).toEqual( [
		'0 a👨‍👩‍👧',
		'1000 a',
		'20 ',
		'50 🇸🇪',
		'50 🇸🇪é',
	] );
} );

it( 'starts over when it loops', () => {
	expect( play( [ 'a', 'b' ], { loop: true }, 5 ) ).toEqual( [
		'0 a',
		'1000 ',
		'50 b',
		'900 ',
		'50 a',
	] );
} );
